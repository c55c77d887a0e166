package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import static java.util.Comparator.comparing;

import dev.gatewright.text.PathText;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a Markdown file's name says of it. */
record SpecName(String name) {
    private static final Pattern FALLBACK = Pattern.compile("bmad-(?:dev|build)-auto-result-");
    private static final Pattern BEFORE_THE_STORY = Pattern.compile("^(?:" + FALLBACK + "|spec-)?(?:story-)?");
    /** An epic's and a story's number. Three digits at most, so that a date is none. */
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,3})[-.](\\d{1,3}[a-z]?)(?![0-9a-z])");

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

    /** The story that the name starts with. A number that no story of this run has is one of another run. */
    Optional<String> story(String readersStory, Collection<String> stories) {
        String subject = BEFORE_THE_STORY.matcher(name).replaceFirst("");
        Optional<String> named = stories.stream()
                .filter(key -> subject.startsWith(key + "-") || subject.startsWith(key + "."))
                .max(comparing(String::length));
        if (named.isPresent() || number(readersStory).isEmpty()) {
            return named;
        }
        return number(subject)
                .map(number -> Stream.concat(Stream.of(readersStory), stories.stream())
                        .filter(key -> number(key).equals(Optional.of(number)))
                        .findFirst()
                        .orElse(number));
    }

    private static Optional<String> number(String text) {
        Matcher number = NUMBER.matcher(text);
        return number.lookingAt() ? Optional.of(number.group(1) + "-" + number.group(2)) : Optional.empty();
    }
}
