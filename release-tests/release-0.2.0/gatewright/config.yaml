format: 1
rules: .gatewright/pack.zip#sha256=a4dad2e772a7459da3fbfe653150d912e518343716fa41b61fdb59d16dd16000
add_rules: [.gatewright/gates]
stop_rules: .gatewright/stop
settings:
  skips.by_suite: {default: 0}
  required-checks.check-owed.mode: warn
checks:
  api: {paths: [api/**], run: sh tally, full: true}
protect: [migrations/**]
