/** The process that stays to answer commands, and the commands that manage it. */
@NullMarked
package dev.gatewright.cli.resident;

import org.jspecify.annotations.NullMarked;
