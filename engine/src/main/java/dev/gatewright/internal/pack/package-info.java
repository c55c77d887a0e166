/** A rule pack's files, its compiled form and where that is kept. Not public API. */
@NullMarked
package dev.gatewright.internal.pack;

import org.jspecify.annotations.NullMarked;
