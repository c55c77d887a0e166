/** Reads the events of Smithers. Not API. */
@NullMarked
package dev.gatewright.adapters.orchestrators.internal.smithers;

import org.jspecify.annotations.NullMarked;
