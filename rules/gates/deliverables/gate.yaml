format: 2
summary: A step is done when the outputs declared before it ran exist and hold something.
applies_to: [step]
settings:
  data_suffixes:
    default: [.csv, .tsv, .mgf, .json, .jsonl, .parquet, .mzml, .mztab]
    about: Files that end so, in any letter case, are judged by their records and not by their lines.
owns:
  File.exists: A file meets an output, fills a directory or is a hint only if it exists.
  File.bytes: An empty file is a placeholder, and does not fill a directory either.
single_owner: [File.records]
