/** What a command is a call of, and which tests or files it selects. */
@NullMarked
package dev.gatewright.adapters.commands.internal.selection;

import org.jspecify.annotations.NullMarked;
