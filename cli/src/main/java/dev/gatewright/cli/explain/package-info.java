/** The {@code explain} command. */
@NullMarked
package dev.gatewright.cli.explain;

import org.jspecify.annotations.NullMarked;
