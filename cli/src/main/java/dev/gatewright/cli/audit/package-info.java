/** The option {@code --record}, and the {@code replay} command. */
@NullMarked
package dev.gatewright.cli.audit;

import org.jspecify.annotations.NullMarked;
