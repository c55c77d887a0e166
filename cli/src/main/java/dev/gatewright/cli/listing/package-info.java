/** The {@code rules list} command. */
@NullMarked
package dev.gatewright.cli.listing;

import org.jspecify.annotations.NullMarked;
