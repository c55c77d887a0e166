/** Decoding text and writing JSON inside the engine. Not public API. */
@NullMarked
package dev.gatewright.internal.text;

import org.jspecify.annotations.NullMarked;
