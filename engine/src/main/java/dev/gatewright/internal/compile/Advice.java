package dev.gatewright.internal.compile;

import dev.gatewright.internal.language.Code;
import dev.gatewright.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what an error of Drools or of the Java compiler means for the passage that it is about. */
record Advice(Scope scope, Passage passage) {
    /** {@code word} is what to look for to find the line, or empty. */
    record Told(String word, String problem, String fix) {}

    private record Reading(Pattern message, BiFunction<Advice, MatchResult, Told> told) {}

    private static final List<String> GATHERERS =
            List.of("count", "sum", "min", "max", "average", "collectList", "collectSet", "positions");

    /** The first that fits a message is taken. */
    private static final List<Reading> READINGS = List.of(
            reading(
                    "Unknown field (\\S+) on (?:class |interface )?(\\w+)",
                    (advice, found) -> advice.member(found.group(1), found.group(2))),
            reading(
                    "Method (\\w+) on (?:class |interface )?(\\w+).* is missing",
                    (advice, found) -> advice.call(found.group(1), found.group(2))),
            reading(
                    "The method (\\w+)\\(.*\\) is undefined for the type (?:\\w+\\.)?(\\w+)",
                    (advice, found) -> advice.call(found.group(1), found.group(2))),
            reading(
                    "Unknown function for accumulate: (\\w+)",
                    (advice, found) -> unknown(found.group(1), "", Spelling.suggest(found.group(1), GATHERERS))),
            reading(
                    "Unable to (?:find class:? |resolve ObjectType )'?([\\w.$]+)",
                    (advice, found) -> advice.type(found.group(1))),
            reading(
                    "([\\w.$]+) (?:resolves to a package|cannot be resolved to a type)",
                    (advice, found) -> advice.type(found.group(1))),
            reading(
                    "The field \\w+\\.length is not visible|^length cannot be resolved or is not a field",
                    (advice, found) ->
                            new Told("length", "`length` is taken for that of an array", "write `length()`")),
            reading("Unknown symbol:? '?([\\w.$]+)", (advice, found) -> advice.name(found.group(1))),
            reading("([\\w.$]+) cannot be resolved", (advice, found) -> advice.name(found.group(1))),
            reading(
                    "Unable to (?:parse left part of expression:|Analyse Expression) (.*?):?$",
                    (advice, found) -> advice.constraint(found.group(1))),
            reading(SilentSlips.DROPPED_EVAL + "(.*)", (advice, found) -> advice.eval(found.group(1))),
            reading("unexpected token: \"(\\w+)\"", (advice, found) -> advice.name(found.group(1))),
            reading(
                    "The constructor (\\w+)\\((.*)\\) is undefined",
                    (advice, found) -> advice.constructor(found.group(1), found.group(2))),
            reading(
                    "(?:method (?:alpha|beta)IndexedBy.*arguments \\(Class<|" + Equality.NEVER_EQUAL + ")(\\w+)",
                    (advice, found) -> advice.comparison(found.group(1))),
            reading(
                    "The method (\\w+)\\((.*)\\) in the type .* for the arguments \\((.*)\\)",
                    (advice, found) -> new Told(
                            found.group(1),
                            "`" + found.group(1) + "` takes (" + found.group(2) + "), and is given (" + found.group(3)
                                    + ")",
                            "give it values of those types")),
            reading(
                    "Root node of expression should be a declaration",
                    (advice, found) -> new Told(
                            "accumulate",
                            "an accumulate function cannot be given a call or a ternary",
                            "bind it in the pattern, as in `$n : passedIn(run)`, and give that name")),
            reading(
                    "Predicate '(.*)' must be a Boolean",
                    (advice, found) -> new Told(
                            advice.passage.tellingWordOf(found.group(1)),
                            Spelling.quote(found.group(1)) + " is neither true nor false",
                            "compare it with something")),
            reading(
                    "This method must return a result of type (.*)",
                    (advice, found) -> new Told(
                            "",
                            "the function can end without giving its " + found.group(1),
                            "write `return` before the result")),
            reading(
                    "Parse error\\. Found +\"(.+?)\"(.*)",
                    (advice, found) -> new Told(
                            "",
                            "not valid Java",
                            found.group(2).contains("\";\"")
                                    ? "end each statement with `;`"
                                    : "look just before `" + found.group(1) + "`, and close each bracket")));

    private static final Pattern BARE_NAME = Pattern.compile("(?<![$\\w.])[$a-zA-Z_]\\w*+(?!\\s*[:(])");
    private static final Set<String> KEYWORDS = Set.of(
            "this", "null", "true", "false", "in", "not", "contains", "memberOf", "matches", "instanceof", "new");

    private static Reading reading(String message, BiFunction<Advice, MatchResult, Told> told) {
        return new Reading(Pattern.compile(message), told);
    }

    /** {@code code} is the generated line that the message is about, if there is one. */
    Told on(String message, String code) {
        String plain = message.lines()
                .findFirst()
                .orElse("")
                .replaceAll("\\b(?:[a-z_]+\\.){2,}(?=[A-Z])", "")
                .strip();
        for (Reading reading : READINGS) {
            Matcher found = reading.message().matcher(plain);
            if (found.find()) {
                Told told = reading.told().apply(this, found);
                return told.word().isEmpty() ? new Told(passage.tellingWordOf(code), told.problem(), told.fix()) : told;
            }
        }
        return unexplained(plain, code.isEmpty() ? plain : code);
    }

    private Told unexplained(String message, String code) {
        return new Told(
                passage.tellingWordOf(code),
                "it does not compile (" + message + ")",
                "check the types and the syntax here");
    }

    private Told constraint(String expression) {
        return unknownNameIn(expression)
                .orElseGet(() -> unexplained("Drools cannot make sense of " + Spelling.quote(expression), expression));
    }

    private Told eval(String expressions) {
        return unknownNameIn(expressions)
                .orElse(new Told(
                        "eval",
                        "an `eval` of this rule is neither true nor false",
                        "compare it with something, or move it into a function"));
    }

    /** Drools says only that it failed, so look for the name that means nothing. */
    private Optional<Told> unknownNameIn(String expression) {
        return BARE_NAME
                .matcher(Code.of(expression).text())
                .results()
                .map(MatchResult::group)
                .filter(name -> !isKnown(name))
                .findFirst()
                .map(name -> name(name, expression.matches("(\\$\\w+\\s*:\\s*)?" + Pattern.quote(name) + "\\b.*")));
    }

    boolean isKnown(String name) {
        return KEYWORDS.contains(name)
                || passage.variables().contains(name)
                || name.matches("\\$(latest|earliest)\\d.*|gates|dev|java|GroupKey")
                || scope.types().contains(name)
                || passage.patternsAround(name).stream()
                        .anyMatch(type -> scope.membersOf(type).contains(name));
    }

    private Told name(String name) {
        return name(Names.simple(name), false);
    }

    /** {@code leading} says that it starts a constraint, where a field belongs. */
    private Told name(String name, boolean leading) {
        if (name.startsWith("$")) {
            return variable(name);
        }
        if (passage.variables().contains("$" + name)) {
            return unknown(name, "", "did you mean `$" + name + "`?");
        }
        if (name.equals("finding") && passage.isInSentences()) {
            return new Told(
                    name, "the rule has not reported yet", "start `then` with `report the NAME because \"...\"`");
        }
        if (scope.constants().containsKey(name)) {
            return unknown(name, "", "did you mean `" + scope.constants().get(name) + "`?");
        }
        if (Character.isUpperCase(name.charAt(0))) {
            return type(name);
        }
        Optional<String> pattern = passage.patternsAround(name).stream()
                .filter(type -> !scope.membersOf(type).isEmpty()
                        && !passage.consequence().has(name))
                .findFirst();
        if (pattern.isEmpty()) {
            return unknown(name, "", nearest(name, List.of("findings")).orElse("check its spelling"));
        }
        return leading
                ? member(name, pattern.get())
                : unknown(
                        name,
                        "",
                        nearest(name, scope.membersOf(pattern.get()))
                                .orElse("if it is a text, write \"" + name + "\""));
    }

    private Told variable(String name) {
        if (passage.variables().contains(name)) {
            return new Told(
                    name,
                    "`" + name + "` has no value here",
                    "bind it earlier, and outside any `not`, `exists`, `or` or accumulate");
        }
        UnaryOperator<String> written = variable -> passage.isInSentences() ? variable.substring(1) : variable;
        List<String> bound = passage.variables().stream().map(written).toList();
        String first = passage.isInSentences()
                ? "put a sentence that gives it above this one"
                : "bind it in a condition, as in `" + name + " : field`";
        String fix = nearest(written.apply(name), bound)
                .orElse(first + (bound.isEmpty() ? "" : " (the rule has " + String.join(", ", bound) + ")"));
        return new Told(name, "unknown name `" + written.apply(name) + "`", fix);
    }

    private Told type(String written) {
        String name = Names.simple(written);
        return ofAGate(name, scope.types(), "declare it, or import it");
    }

    /** In a constraint, Drools takes an unknown function for a method of the pattern's type. */
    private Told call(String name, String type) {
        Matcher gathered = Pattern.compile(
                        "(\\$\\w+)\\s*:\\s*(?:collect\\w+|positions)\\([^()]*\\)[^;)]*;[^;]*?\\1\\." + name)
                .matcher(passage.conditions());
        if (gathered.find()) {
            return new Told(
                    name,
                    "inside its accumulate, `" + gathered.group(1) + "` has no `" + name + "` yet",
                    "ask in a condition below it, as in `eval(" + gathered.group(1) + "." + name + " > 1)`");
        }
        if (scope.membersOf(type).contains(name)) {
            return new Told(
                    name,
                    "`" + name + "` of `" + type + "` cannot be called so",
                    "write a field without brackets, and give a method its arguments");
        }
        return passage.file().text().contains("." + name + "(")
                ? member(name, type)
                : ofAGate(name, scope.functions(), "write a function of that name, or import one");
    }

    private Told ofAGate(String name, Set<String> known, String otherwise) {
        if (scope.needsFormat2(name)) {
            return new Told(
                    name,
                    "format 1 cannot call `" + name + "`, a function of another gate",
                    "write `format: 2` in gate.yaml; `rules upgrade` helps");
        }
        return scope.keeperOf(name)
                .filter(keeper -> !known.contains(name))
                .map(keeper -> new Told(
                        name,
                        "the gate `" + keeper + "` does not export `" + name + "`",
                        "`gatewright rules list` shows what it does export"))
                .orElseGet(() -> unknown(
                        name,
                        "",
                        new Names(scope.pack())
                                .importFor(name)
                                .or(() -> nearest(name, known))
                                .orElse(otherwise)));
    }

    private Told member(String name, String type) {
        List<String> members = scope.membersOf(type);
        String fix = nearest(name.replaceFirst("^get(?=[A-Z])", ""), members)
                .orElseGet(() -> members.isEmpty() ? "check its spelling" : Spelling.suggest(name, members));
        return unknown(name, " in `" + type + "`", fix);
    }

    private Told constructor(String type, String given) {
        List<String> fields = scope.fieldsOf(type);
        return new Told(
                type,
                "`" + type + "` cannot be made from (" + given + ")",
                fields.isEmpty()
                        ? "check the types of its arguments"
                        : "give it its fields in order: "
                                + String.join(", ", fields).replaceAll("(?:[a-z_]+\\.)+", ""));
    }

    private Told comparison(String type) {
        List<String> constants = scope.constants().values().stream()
                .filter(name -> name.startsWith(type + "."))
                .toList();
        return new Told(
                passage.tellingWordOf(Spelling.camel(Spelling.snake(type))),
                "a `" + type + "` is compared with a value of another type",
                constants.isEmpty() ? "compare values of one type" : "use one of: " + String.join(", ", constants));
    }

    private static Told unknown(String name, String where, String fix) {
        return new Told(name, "unknown name " + Spelling.quote(name) + where, fix);
    }

    private static Optional<String> nearest(String name, Collection<String> known) {
        return Spelling.nearest(name, known).map(near -> "did you mean `" + near + "`?");
    }
}
