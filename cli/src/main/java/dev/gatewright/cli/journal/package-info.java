/** The commands that add given facts to the journal: {@code record} and {@code waive}. */
@NullMarked
package dev.gatewright.cli.journal;

import org.jspecify.annotations.NullMarked;
