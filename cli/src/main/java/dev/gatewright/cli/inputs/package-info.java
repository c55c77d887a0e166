/** From the files on a command line to facts. */
@NullMarked
package dev.gatewright.cli.inputs;

import org.jspecify.annotations.NullMarked;
