/** Ownership and purity, checked on the compiled rules' bytecode. Not public API. */
@NullMarked
package dev.gatewright.internal.guard;

import org.jspecify.annotations.NullMarked;
