/** Reads the ledgers of tsforge. Not API. */
@NullMarked
package dev.gatewright.adapters.orchestrators.internal.tsforge;

import org.jspecify.annotations.NullMarked;
