/**
 * Every use of what Drools keeps private. Elsewhere the engine uses only Drools' API, its syntax tree and the interfaces
 * of its executable model. Not public API.
 */
@NullMarked
package dev.gatewright.internal.drools;

import org.jspecify.annotations.NullMarked;
