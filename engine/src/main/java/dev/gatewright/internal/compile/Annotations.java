package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.Optional;
import org.drools.drl.ast.descr.AnnotatedBaseDescr;
import org.drools.drl.ast.descr.AnnotationDescr;

/** The annotations of a rule, type or field. Drools would accept a misspelt or repeated one, and evaluate its value. */
final class Annotations {
    private final RuleFile file;
    private final AnnotatedBaseDescr target;

    Annotations(RuleFile file, AnnotatedBaseDescr target, List<String> known) {
        this.file = file;
        this.target = target;
        for (AnnotationDescr annotation : target.getAnnotations()) {
            String name = "@" + annotation.getName();
            if (!known.contains(annotation.getName())) {
                List<String> choices =
                        known.stream().map(choice -> "@" + choice).toList();
                throw error(annotation.getName(), "unknown annotation `" + name + "`", Spelling.suggest(name, choices));
            }
            if (annotation.isDuplicated()) {
                throw error(annotation.getName(), "`" + name + "` is given twice", "merge them into one");
            }
        }
    }

    boolean has(String name) {
        return target.hasAnnotation(name);
    }

    /** The annotation's one string literal. */
    Optional<String> text(String name) {
        if (!has(name)) {
            return Optional.empty();
        }
        String written = String.valueOf(target.getAnnotation(name).getValue()).strip();
        boolean quoted = written.length() > 2 && written.startsWith("\"") && written.endsWith("\"");
        String inside = quoted ? written.substring(1, written.length() - 1) : "";
        if (inside.isBlank() || inside.replace("\\\\", "").replace("\\\"", "").contains("\"")) {
            throw error(name, "`@" + name + "` needs one text in quotes", "write @" + name + "(\"...\")");
        }
        return Optional.of(inside.replaceAll("\\\\([\"\\\\])", "$1"));
    }

    /** Drools' parser gives an annotation no line. */
    String place(String name) {
        return file.file().placeOf("@" + name, target.getLine(), Integer.MAX_VALUE);
    }

    RulesException error(String name, String problem, String fix) {
        return new RulesException(place(name), problem, fix);
    }

    /** Keeps them from Drools, once they are read. */
    void remove(String... names) {
        target.getAnnotationNames().removeAll(List.of(names));
    }
}
