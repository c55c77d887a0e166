/** A project's config, its evidence and its journal. Start from {@link Project}. */
@NullMarked
package dev.gatewright.project;

import org.jspecify.annotations.NullMarked;
