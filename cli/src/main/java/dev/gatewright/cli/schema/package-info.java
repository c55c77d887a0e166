/** The fact types, as a JSON Schema and as tables. */
@NullMarked
package dev.gatewright.cli.schema;

import org.jspecify.annotations.NullMarked;
