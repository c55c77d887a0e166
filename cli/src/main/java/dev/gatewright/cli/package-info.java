/** The {@code gatewright} command. Nothing in this module is a Java API: its contract is the command line. */
@NullMarked
package dev.gatewright.cli;

import org.jspecify.annotations.NullMarked;
