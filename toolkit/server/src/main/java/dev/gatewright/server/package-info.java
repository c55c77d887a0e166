/** Verdicts over HTTP. Start from {@link GateServer}. */
@NullMarked
package dev.gatewright.server;

import org.jspecify.annotations.NullMarked;
