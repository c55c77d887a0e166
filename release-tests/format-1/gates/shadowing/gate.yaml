summary: A pass supersedes a failure only if it ran at least as much.
applies_to: [suite_run]
