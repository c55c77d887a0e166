/** The embedding API: {@link dev.gatewright.Gates} judges facts and gives a {@link dev.gatewright.Verdict}. */
@NullMarked
package dev.gatewright;

import org.jspecify.annotations.NullMarked;
