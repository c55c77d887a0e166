/** Not public API. */
@NullMarked
package dev.gatewright.adapters.agents.internal;

import org.jspecify.annotations.NullMarked;
