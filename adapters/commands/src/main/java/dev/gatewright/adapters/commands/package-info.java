/** The one reader of command lines and their output, for {@code run}, transcripts and hooks alike. */
@NullMarked
package dev.gatewright.adapters.commands;

import org.jspecify.annotations.NullMarked;
