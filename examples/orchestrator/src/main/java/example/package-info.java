/** A small orchestrator that routes on Gatewright's verdicts. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
