/** Measures Gatewright beside OPA. */
@NullMarked
package dev.gatewright.benchmarks;

import org.jspecify.annotations.NullMarked;
