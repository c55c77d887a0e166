/** Markup in which any text stays text. Not public API. */
@NullMarked
package dev.gatewright.audit.internal;

import org.jspecify.annotations.NullMarked;
