/** Build cycles from what compilers and linters report. */
@NullMarked
package dev.gatewright.adapters.reports.builds;

import org.jspecify.annotations.NullMarked;
