/** Records of decisions, and judging them again. */
@NullMarked
package dev.gatewright.cli.audit;

import org.jspecify.annotations.NullMarked;
