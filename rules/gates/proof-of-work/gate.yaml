format: 2
summary: A file in a shared folder cannot complete a dead session that never worked.
applies_to: [session_end]
settings:
  min_log_bytes:
    default: 256
    min: 0
    about: A log no longer than this shows no work. Wedged sessions leave 0 to 2 bytes, and working ones megabytes.
single_owner: [PaneLog.bytes]
