/** Journals: files of facts that are only ever appended to. */
@NullMarked
package dev.gatewright.adapters.journal;

import org.jspecify.annotations.NullMarked;
