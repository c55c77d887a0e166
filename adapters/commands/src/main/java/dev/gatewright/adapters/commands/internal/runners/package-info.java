/** Runners as data: what a runner's file holds, and how it is read and checked. */
@NullMarked
package dev.gatewright.adapters.commands.internal.runners;

import org.jspecify.annotations.NullMarked;
