/** Sums up recorded decisions for an auditor. Start from {@link Decisions}. */
@NullMarked
package dev.gatewright.audit.decisions;

import org.jspecify.annotations.NullMarked;
