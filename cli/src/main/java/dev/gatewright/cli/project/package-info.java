/** The project that a command runs in: its config file, and the options that choose the rules. */
@NullMarked
package dev.gatewright.cli.project;

import org.jspecify.annotations.NullMarked;
