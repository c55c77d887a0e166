format: 2
summary: Uses each sentence of the built-in vocabulary that no built-in gate does.
applies_to: [suite_run, completion_claim, session, build_cycle, step]
