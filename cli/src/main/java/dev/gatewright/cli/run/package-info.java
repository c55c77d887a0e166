/** The {@code run} command. */
@NullMarked
package dev.gatewright.cli.run;

import org.jspecify.annotations.NullMarked;
