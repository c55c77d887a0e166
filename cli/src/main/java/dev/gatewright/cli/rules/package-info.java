/** The commands with which a maintainer exports, writes, checks and tests gates. */
@NullMarked
package dev.gatewright.cli.rules;

import org.jspecify.annotations.NullMarked;
