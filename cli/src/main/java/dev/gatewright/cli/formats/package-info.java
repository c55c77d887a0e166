/** Verdicts as text. A format only renders. */
@NullMarked
package dev.gatewright.cli.formats;

import org.jspecify.annotations.NullMarked;
