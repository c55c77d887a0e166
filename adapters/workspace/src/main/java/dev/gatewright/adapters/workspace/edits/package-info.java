/** What edits did, from the texts alone: to files, to tests and to checks. Nothing here needs a disk or git. */
@NullMarked
package dev.gatewright.adapters.workspace.edits;

import org.jspecify.annotations.NullMarked;
