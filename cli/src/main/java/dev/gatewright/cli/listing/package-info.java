/** What the rules in force are, for people and programs: one model, and a file for each format. */
@NullMarked
package dev.gatewright.cli.listing;

import org.jspecify.annotations.NullMarked;
