/** Which tests a command selects, and the scope entries that say so. */
@NullMarked
package dev.gatewright.adapters.reports.internal.scope;

import org.jspecify.annotations.NullMarked;
