/** JSON and YAML with line numbers, shared by Gatewright's own modules. Not public API. */
@NullMarked
package dev.gatewright.internal.text;

import org.jspecify.annotations.NullMarked;
