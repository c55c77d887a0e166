/** Observes a test command as it runs: what it selects, and what its output and exit code say. */
@NullMarked
package dev.gatewright.adapters.reports.commands;

import org.jspecify.annotations.NullMarked;
