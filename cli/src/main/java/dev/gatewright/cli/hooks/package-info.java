/** The commands for agent hosts: {@code hook}, {@code init} and {@code doctor}. */
@NullMarked
package dev.gatewright.cli.hooks;

import org.jspecify.annotations.NullMarked;
