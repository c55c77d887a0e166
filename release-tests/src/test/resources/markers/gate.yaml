summary: Overrules the built-in gates as format 1 did, for each subject that is called `marked`.
applies_to: [rollback]
