format: 2
summary: A build that sits at one or two errors while each fix breeds another needs steering, not rolling back.
applies_to: [build_cycle]
settings:
  max_errors: {default: 2, min: 0, about: "A cycle with up to this many errors is near green, and one with more is a spike."}
  window: {default: 3, min: 1, about: How many near cycles in a row make a rotation.}
  rotation: {default: true, about: Whether to look for rotation at all.}
  max_spikes: {default: 3, min: 0, about: More spikes in a row than this end a rotation.}
  max_rollbacks: {default: 3, min: 0, about: How often a drive may roll back between green cycles.}
  spray: {default: 3, min: 0, about: A count more than this above the checkpoint's calls for a rollback.}
  lockdown_errors: {default: 3, min: 0, about: "At up to this many errors, only the smallest fix is wanted."}
  stuck_cycles: {default: 5, min: 1, about: "After this many cycles with the same errors, a person must look."}
  max_cycles: {default: 12, min: 1, about: "After this many cycles with no new best, a person must look."}
single_owner: [BuildCycle.revision]
