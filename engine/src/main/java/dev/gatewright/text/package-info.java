/** What an adapter reads with: JSON, YAML, XML and lines, within {@link Limits} and with errors that name the line. */
@NullMarked
package dev.gatewright.text;

import org.jspecify.annotations.NullMarked;
