/** Answers the hooks of coding agents' hosts. */
@NullMarked
package dev.gatewright.cli.hooks;

import org.jspecify.annotations.NullMarked;
