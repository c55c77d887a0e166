/** Not public API. */
@NullMarked
package dev.gatewright.adapters.reports.internal;

import org.jspecify.annotations.NullMarked;
