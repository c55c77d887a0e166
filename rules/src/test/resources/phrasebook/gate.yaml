summary: Uses every sentence of the built-in vocabulary.
applies_to: [suite_run]
