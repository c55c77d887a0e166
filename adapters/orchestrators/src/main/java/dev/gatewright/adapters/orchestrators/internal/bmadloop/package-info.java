/** Reads the run folders of bmad-loop. Not API. */
@NullMarked
package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import org.jspecify.annotations.NullMarked;
