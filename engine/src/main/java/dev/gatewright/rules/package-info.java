/** What rule files can use besides facts. The tools here are neutral: none decides anything. */
@NullMarked
package dev.gatewright.rules;

import org.jspecify.annotations.NullMarked;
