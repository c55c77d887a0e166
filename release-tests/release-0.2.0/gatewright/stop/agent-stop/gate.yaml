summary: An agent is sent back while its work is unverified, and is always let go in the end.
applies_to: [agent_stop]
settings:
  max_idle_blocks:
    default: 3
    min: 1
    about: After this many blocks in a row with no new evidence, the agent may stop.
  max_blocks:
    default: 7
    min: 1
    about: After this many blocks in a row, new evidence or not, the agent may stop. Claude Code gives up at 8, and tells nobody.
  require_tests:
    default: true
    about: Whether code that was edited must be tested. Turn it off in a project that has no tests.
