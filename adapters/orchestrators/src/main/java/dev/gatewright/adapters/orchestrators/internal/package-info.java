/** What the orchestrators' adapters share. Not API. */
@NullMarked
package dev.gatewright.adapters.orchestrators.internal;

import org.jspecify.annotations.NullMarked;
