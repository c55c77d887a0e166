package dev.gatewright.audit.decisions;

import dev.gatewright.Decision;
import java.nio.file.Path;
import java.time.Instant;

/** All that stays in memory of one decision. Its reasons are read again if it is listed. */
record Entry(Path file, Instant time, Decision decision, RuleSet rules) {}
