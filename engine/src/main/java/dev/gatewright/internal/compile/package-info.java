/** From a pack's files to its classes. Loaded only when a pack must be compiled. Not public API. */
@NullMarked
package dev.gatewright.internal.compile;

import org.jspecify.annotations.NullMarked;
