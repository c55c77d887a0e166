/** What a command sees of the world, and how it writes to people. */
@NullMarked
package dev.gatewright.cli.terminal;

import org.jspecify.annotations.NullMarked;
