/** Reads what test runners print, a line at a time. */
@NullMarked
package dev.gatewright.adapters.reports.internal.summaries;

import org.jspecify.annotations.NullMarked;
