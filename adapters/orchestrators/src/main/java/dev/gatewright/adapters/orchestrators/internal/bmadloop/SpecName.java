package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import static java.util.Comparator.comparing;

import dev.gatewright.text.PathText;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a Markdown file's name says of it. */
record SpecName(String name) {
    private static final Pattern FALLBACK = Pattern.compile("bmad-(?:dev|build)-auto-result-");
    private static final Pattern BEFORE_THE_STORY = Pattern.compile("^(?:" + FALLBACK + "|spec-)?(?:story-)?");

    static SpecName of(String path) {
        String folded = PathText.fold(path);
        return new SpecName(folded.substring(folded.lastIndexOf('/') + 1));
    }

    /** Whether a session wrote it for want of a spec. It is a result even without the marker. */
    boolean isFallback() {
        return FALLBACK.matcher(name).lookingAt();
    }

    boolean isFallbackOf(Launch launch) {
        return isFallback() && name.endsWith("-result-" + launch.id() + ".md");
    }

    /** The story whose whole key starts the name. The rest is a slug that a model chose, and tells nothing. */
    Optional<String> story(Collection<String> stories) {
        String subject = BEFORE_THE_STORY.matcher(name).replaceFirst("");
        return stories.stream()
                .filter(key -> Stream.of(name, subject).anyMatch(text -> startsWithKey(text, key)))
                .max(comparing(String::length));
    }

    /** In stories mode a spec is {@code <id>-*.md}, so a name that starts with no known id is another story's. */
    String storyById(Collection<String> ids) {
        return ids.stream()
                .filter(id -> name.startsWith(id + "-"))
                .max(comparing(String::length))
                .orElse(name);
    }

    private static boolean startsWithKey(String text, String key) {
        return text.startsWith(key + "-") || text.startsWith(key + ".");
    }
}
