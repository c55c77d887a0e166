/** Facts from the logs and run folders of agent orchestrators. */
@NullMarked
package dev.gatewright.adapters.orchestrators;

import org.jspecify.annotations.NullMarked;
