/** Test runs from the report files that runners write: JUnit XML and TAP. */
@NullMarked
package dev.gatewright.adapters.reports.files;

import org.jspecify.annotations.NullMarked;
