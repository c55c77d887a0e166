summary: Was written for format 1.
applies_to: [file]
