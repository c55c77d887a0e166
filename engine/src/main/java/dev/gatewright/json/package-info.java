/** JSON through Jackson, for values that need no line numbers. */
@NullMarked
package dev.gatewright.json;

import org.jspecify.annotations.NullMarked;
