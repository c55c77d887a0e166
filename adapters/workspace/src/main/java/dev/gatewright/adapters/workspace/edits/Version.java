package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.FileKind;

/** One side of an edit, as its language reads it. */
record Version(String path, FileKind kind, Code code) {
    static Version of(String path, String text, Languages languages) {
        return new Version(path, languages.kindOf(path), new Code(text, languages.of(path)));
    }

    Language language() {
        return code.language();
    }

    boolean mayHoldTests() {
        return kind == FileKind.TEST || (kind == FileKind.SOURCE && language().hasTestsInSource());
    }
}
