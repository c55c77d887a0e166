/** Replaces a pack while it is in use. */
@NullMarked
package dev.gatewright.internal.reload;

import org.jspecify.annotations.NullMarked;
