/** Compares two packs. Start from {@link RuleDiff}. */
@NullMarked
package dev.gatewright.audit.diff;

import org.jspecify.annotations.NullMarked;
