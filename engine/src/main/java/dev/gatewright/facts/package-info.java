/** What adapters observe and rules judge. Every fact is immutable and made through a builder. */
@NullMarked
package dev.gatewright.facts;

import org.jspecify.annotations.NullMarked;
