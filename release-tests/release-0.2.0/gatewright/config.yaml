format: 1
rules: .gatewright/pack.zip#sha256=44008bee1714bcd4817815607f9bebba0b3f9731daf1c28bc035eedc1f02bf83
add_rules: [.gatewright/gates]
stop_rules: .gatewright/stop
settings:
  skips.by_suite: {default: 0}
  required-checks.check-owed.mode: warn
checks:
  api: {paths: [api/**], run: sh tally, full: true}
protect: [migrations/**]
