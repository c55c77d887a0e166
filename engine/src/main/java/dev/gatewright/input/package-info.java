/** What an adapter is, and the files that it reads. */
@NullMarked
package dev.gatewright.input;

import org.jspecify.annotations.NullMarked;
