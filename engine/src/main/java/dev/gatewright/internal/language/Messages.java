package dev.gatewright.internal.language;

import dev.gatewright.internal.run.Shown;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lowers the {@code {run.skipped}} in a message. The rule hands over only {@code $run}, and the engine reads the field,
 * so showing a value needs no owner. The read is still written, in a branch that is never compiled, for its type check.
 *
 * @param fields every name that a step of a path may have
 */
record Messages(Outline file, Set<String> fields) {
    private static final Pattern MESSAGE = Pattern.compile("\\.because\\s*\\(\\s*(\"+)");
    private static final Pattern VARIABLE = Pattern.compile("\\{\\$([a-z][\\w.]*)}");
    private static final Pattern DATA = Pattern.compile("\\.with\\s*\\(\\s*\"+\\s*,\\s*(\"+)\\s*\\)");

    void lower(Span java, Edits edits) {
        String code = file.code().text();
        MESSAGE.matcher(code).region(java.start(), java.end()).results().forEach(this::refuseDollarSigns);
        MESSAGE.matcher(code)
                .region(java.start(), java.end())
                .results()
                .forEach(call -> Shown.PLACEHOLDER
                        .matcher(Span.of(call, 1).in(file.file().text()))
                        .results()
                        .map(placeholder -> placeholder.group(1))
                        .distinct()
                        .forEach(path -> edits.insert(call.end(1), ", " + shown(path, java, call.start(1)))));
        DATA.matcher(code).region(java.start(), java.end()).results().forEach(call -> {
            Matcher placeholder =
                    Shown.PLACEHOLDER.matcher(file.file().text()).region(call.start(1) + 1, call.end(1) - 1);
            if (placeholder.matches() && placeholder.group(2) == null) {
                edits.replace(Span.of(call, 1), shown(placeholder.group(1), java, call.start(1)));
            }
        });
    }

    /** It would be shown as it is written. */
    private void refuseDollarSigns(MatchResult message) {
        Matcher variable = VARIABLE.matcher(Span.of(message, 1).in(file.file().text()));
        if (variable.find()) {
            throw file.error(
                    message.start(1), "a message names a value without its `$`", "write `{" + variable.group(1) + "}`");
        }
    }

    private String shown(String path, Span java, int at) {
        List<String> steps = List.of(path.split("\\.", -1));
        String root = variableFor(steps.get(0), java);
        StringBuilder read = new StringBuilder(root);
        for (String step : steps.subList(1, steps.size())) {
            if (!fields.contains(step)) {
                String fix = Spelling.nearest(step, fields)
                        .map(near -> "did you mean `" + near + "`?")
                        .orElse("name a field of a fact or conclusion");
                throw file.error(at, "`{" + path + "}` cannot be shown, since `" + step + "` is no field", fix);
            }
            read.append('.').append(step).append("()");
        }
        String value = steps.size() == 1 ? root : "false ? (Object) " + read + " : " + root;
        return Shown.class.getName() + ".of(\"" + path + "\", " + value + ")";
    }

    /** A name is a variable of the conditions, unless the Java around the message has one of its own. */
    private String variableFor(String name, Span java) {
        boolean local = Pattern.compile("[\\w>\\]]\\s+" + name + "\\s*[=:,)]")
                .matcher(java.in(file.code().text()))
                .find();
        return local ? name : "$" + name;
    }
}
