/** Marks the edge of the public API. */
@NullMarked
package dev.gatewright.internal.api;

import org.jspecify.annotations.NullMarked;
