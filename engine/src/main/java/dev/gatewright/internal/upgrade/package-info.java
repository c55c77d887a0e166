/** Turns a gate of format 1 into format 2. Not public API. */
@NullMarked
package dev.gatewright.internal.upgrade;

import org.jspecify.annotations.NullMarked;
