/** Reading a pack's cases and running them. Not public API. */
@NullMarked
package dev.gatewright.internal.cases;

import org.jspecify.annotations.NullMarked;
