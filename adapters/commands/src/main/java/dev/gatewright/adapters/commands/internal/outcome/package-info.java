/** Puts a command line, its output and its exit code together into what happened to each of its checks. */
@NullMarked
package dev.gatewright.adapters.commands.internal.outcome;

import org.jspecify.annotations.NullMarked;
