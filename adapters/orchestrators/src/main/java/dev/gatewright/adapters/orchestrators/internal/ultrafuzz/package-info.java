/** Reads the run folders of ultrafuzz. Not API. */
@NullMarked
package dev.gatewright.adapters.orchestrators.internal.ultrafuzz;

import org.jspecify.annotations.NullMarked;
