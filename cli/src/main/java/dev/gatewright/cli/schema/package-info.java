/** The {@code schema} command. */
@NullMarked
package dev.gatewright.cli.schema;

import org.jspecify.annotations.NullMarked;
