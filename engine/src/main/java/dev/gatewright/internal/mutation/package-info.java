/** What tells a maintainer how good a pack is: its warnings, and the mutants that its cases miss. Not public API. */
@NullMarked
package dev.gatewright.internal.mutation;

import org.jspecify.annotations.NullMarked;
