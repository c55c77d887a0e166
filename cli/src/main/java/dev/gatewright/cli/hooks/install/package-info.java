/** Puts the hooks in a host's settings, and checks that they work there. */
@NullMarked
package dev.gatewright.cli.hooks.install;

import org.jspecify.annotations.NullMarked;
