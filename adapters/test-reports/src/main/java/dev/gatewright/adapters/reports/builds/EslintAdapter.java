package dev.gatewright.adapters.reports.builds;

import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads ESLint's {@code json} and {@code json-with-metadata} formats as a {@code build_cycle}. Warnings are no errors. */
public final class EslintAdapter implements Adapter {
    private static final Pattern OPENING = Pattern.compile("(?i)\\s*+(?:\\[\\s*+\\{|\\{\\s*+\"(?:results|metadata)\")");
    private static final Pattern FILE_PATH = Pattern.compile("(?i)\"file_?Path\"\\s*+:");
    private static final Pattern MESSAGES = Pattern.compile("(?i)\"messages\"\\s*+:\\s*+\\[");
    private static final long ERROR = 2;

    /** Holds no state. */
    public EslintAdapter() {}

    @Override
    public String name() {
        return "eslint";
    }

    @Override
    public boolean recognises(Input input) {
        String head = input.head();
        return OPENING.matcher(head).lookingAt()
                && FILE_PATH.matcher(head).find()
                && MESSAGES.matcher(head).find();
    }

    @Override
    public List<Fact> read(Input input) {
        return Errors.cycle(input, errors(input));
    }

    static List<BuildError> errors(Input input) {
        Node report = Documents.json(input.name(), input.reader());
        List<Node> files = (report.has("results") ? report.get("results") : report).items();
        if (files.isEmpty()) {
            throw report.error("ESLint checked no file", "check the paths that it was given");
        }
        List<BuildError> errors = new ArrayList<>();
        for (Node file : files) {
            String path = file.get("filePath").text();
            if (!file.has("messages")) {
                throw file.error("this result has no `messages`", "write it with `eslint --format json`");
            }
            for (Node message : file.get("messages").items()) {
                if (message.get("fatal").flagOr(false)
                        || message.get("severity").whole() >= ERROR) {
                    errors.add(Errors.of(
                            message.get("ruleId").optionalText().orElse("parse-error"),
                            path,
                            message.get("line").optionalWhole().orElse(0L),
                            message.get("message").optionalText().orElse("")));
                }
            }
        }
        return errors;
    }
}
