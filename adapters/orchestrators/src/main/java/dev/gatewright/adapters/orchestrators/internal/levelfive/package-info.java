/** Reads the run folders of level-five. Not API. */
@NullMarked
package dev.gatewright.adapters.orchestrators.internal.levelfive;

import org.jspecify.annotations.NullMarked;
