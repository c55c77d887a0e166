/** Puts a command line, its output and its exit code together into what happened to its tests. */
@NullMarked
package dev.gatewright.adapters.reports.internal.runs;

import org.jspecify.annotations.NullMarked;
