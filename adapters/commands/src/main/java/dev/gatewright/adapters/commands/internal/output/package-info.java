/** Reads output line by line, by the patterns in the runners' files. */
@NullMarked
package dev.gatewright.adapters.commands.internal.output;

import org.jspecify.annotations.NullMarked;
