/** Reading facts from JSON, and what the engine knows of their fields. Not public API. */
@NullMarked
package dev.gatewright.internal.facts;

import org.jspecify.annotations.NullMarked;
