/** Reads a shell command line far enough to know what it starts, and whose exit code and output come back. */
@NullMarked
package dev.gatewright.adapters.commands.internal.shell;

import org.jspecify.annotations.NullMarked;
