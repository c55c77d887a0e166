/** {@code gatewright serve}: verdicts, the listing and the agent hooks over HTTP. */
@NullMarked
package dev.gatewright.cli.serve;

import org.jspecify.annotations.NullMarked;
