package dev.gatewright.cli;

import picocli.CommandLine.Command;

@Command(name = "rules", description = "Read, edit and test the gates.")
final class RulesGroup extends Group {}
