/** Turns rule files as they are written into plain DRL, line for line. Not public API. */
@NullMarked
package dev.gatewright.internal.language;

import org.jspecify.annotations.NullMarked;
