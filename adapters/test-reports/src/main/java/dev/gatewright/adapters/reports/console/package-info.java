/** Reads a saved console log of a test runner. */
@NullMarked
package dev.gatewright.adapters.reports.console;

import org.jspecify.annotations.NullMarked;
