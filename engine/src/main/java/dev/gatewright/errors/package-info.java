/** Why no verdict could be given. Each error has a place, a problem and a fix. */
@NullMarked
package dev.gatewright.errors;

import org.jspecify.annotations.NullMarked;
