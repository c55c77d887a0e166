/**
 * Why a rule fired, or why it did not. Drools keeps no record of a failed match, so this package walks a rule's own
 * compiled conditions, one at a time, over the facts and conclusions of a real run. It never decides a verdict.
 */
@NullMarked
package dev.gatewright.internal.explain;

import org.jspecify.annotations.NullMarked;
