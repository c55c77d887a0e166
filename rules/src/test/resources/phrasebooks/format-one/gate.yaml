summary: Uses every sentence that format 1 has.
applies_to: [suite_run]
