/** The {@code run} command: from a process to one fact. */
@NullMarked
package dev.gatewright.cli.run;

import org.jspecify.annotations.NullMarked;
