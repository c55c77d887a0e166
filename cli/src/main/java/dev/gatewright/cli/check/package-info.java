/** The commands that read evidence: {@code check} and {@code facts}. */
@NullMarked
package dev.gatewright.cli.check;

import org.jspecify.annotations.NullMarked;
