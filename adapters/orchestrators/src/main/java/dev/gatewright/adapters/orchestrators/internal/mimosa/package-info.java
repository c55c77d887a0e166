/** Reads the plans of Mimosa. Not API. */
@NullMarked
package dev.gatewright.adapters.orchestrators.internal.mimosa;

import org.jspecify.annotations.NullMarked;
