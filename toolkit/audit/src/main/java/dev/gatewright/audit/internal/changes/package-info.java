/** Compares two listings, for {@code rules diff} and for the marks in a listing. Not API. */
@NullMarked
package dev.gatewright.audit.internal.changes;

import org.jspecify.annotations.NullMarked;
