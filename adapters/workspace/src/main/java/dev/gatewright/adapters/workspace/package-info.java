/** Facts from the files of a working folder: its revision, and the outputs that steps owe. */
@NullMarked
package dev.gatewright.adapters.workspace;

import org.jspecify.annotations.NullMarked;
