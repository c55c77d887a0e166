/** Verdicts, explanations and runs of cases, written for people and for other programs. */
@NullMarked
package dev.gatewright.audit.formats;

import org.jspecify.annotations.NullMarked;
