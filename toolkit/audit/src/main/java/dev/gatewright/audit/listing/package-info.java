/** The rules in force and the fact types, written for people and for other programs. */
@NullMarked
package dev.gatewright.audit.listing;

import org.jspecify.annotations.NullMarked;
