/** Running a compiled pack over facts. Not public API. */
@NullMarked
package dev.gatewright.internal.run;

import org.jspecify.annotations.NullMarked;
