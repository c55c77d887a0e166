package dev.gatewright.cli;

import picocli.CommandLine.Command;

@Command(name = "resident", description = "Keep a process that answers check, facts, hook and rules at once.")
final class ResidentGroup extends Group {}
