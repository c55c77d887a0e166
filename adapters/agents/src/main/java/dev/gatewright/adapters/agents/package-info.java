/** Facts from the transcripts of coding agents. Start at {@link dev.gatewright.adapters.agents.Transcripts}. */
@NullMarked
package dev.gatewright.adapters.agents;

import org.jspecify.annotations.NullMarked;
