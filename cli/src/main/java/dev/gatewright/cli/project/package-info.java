/** The options that choose the project, its journal and its rules. */
@NullMarked
package dev.gatewright.cli.project;

import org.jspecify.annotations.NullMarked;
