package dev.gatewright.hooks;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.SafeText;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the stop pack's verdict into words, for the agent or for the person. */
final class Wording {
    private static final int MAX_LINES = 3;

    private Wording() {}

    static Ruling of(Verdict verdict, StopFacts facts) {
        Decision decision = verdict.decision();
        if (decision == Decision.BLOCK) {
            List<Finding> holding = verdict.findings().stream()
                    .filter(ruling -> ruling.effect() == Effect.BLOCK)
                    .map(ruling -> facts.behind(ruling).orElse(ruling))
                    .toList();
            return new Ruling(decision, codes(holding), forTheAgent(holding));
        }
        return new Ruling(decision, codes(verdict.findings()), forThePerson(verdict.findings(), facts));
    }

    private static List<String> codes(List<Finding> findings) {
        return findings.stream().map(Finding::code).distinct().toList();
    }

    private static String forTheAgent(List<Finding> findings) {
        return Transcript.BLOCK_OPENING
                + list(findings.stream()
                        .map(finding -> withCommand(finding.message() + ". " + finding.remedy(), finding)));
    }

    /** The strongest ruling says why, and the others what stands. */
    private static String forThePerson(List<Finding> rulings, StopFacts facts) {
        if (rulings.isEmpty()) {
            return "";
        }
        Finding why = rulings.stream()
                .filter(ruling ->
                        ruling.effect() == Effect.NOTE && rulings.get(0).effect() == Effect.NOTE)
                .filter(ruling -> facts.behind(ruling).isPresent())
                .findFirst()
                .orElse(rulings.get(0));
        Stream<String> lines =
                Stream.concat(Stream.of(why), rulings.stream()).flatMap(ruling -> lineOf(ruling, why, facts).stream());
        return SafeText.line("Gatewright: " + why.message() + ". " + why.remedy()) + list(lines);
    }

    private static Optional<String> lineOf(Finding ruling, Finding why, StopFacts facts) {
        boolean said = ruling.message().equals(why.message());
        boolean ownReason =
                !said && ruling.effect() == Effect.NOTE && ruling.would().isEmpty();
        String ending = ownReason ? " (" + ruling.message() + ")." : ".";
        // The remedy of an escalation is meant for the person, and any other for the agent.
        return facts.behind(ruling)
                .map(finding -> withCommand(
                        finding.message()
                                + ending
                                + (finding.effect() == Effect.ESCALATE ? " " + finding.remedy() : ""),
                        finding))
                .or(() -> said ? Optional.empty() : Optional.of(ruling.message() + "."));
    }

    /** With the first command that the finding cites, unless the text has it already. */
    private static String withCommand(String text, Finding finding) {
        return finding.evidence().stream()
                .map(fact -> fact.meta().get("command"))
                .filter(Objects::nonNull)
                .findFirst()
                .map(command -> Texts.quoted(String.valueOf(command)))
                .filter(command -> !text.contains(command))
                .map(command -> text + " Command: " + command)
                .orElse(text);
    }

    private static String list(Stream<String> lines) {
        List<String> distinct = lines.distinct().toList();
        String more = distinct.size() > MAX_LINES ? "\n- and " + (distinct.size() - MAX_LINES) + " more" : "";
        return distinct.stream()
                .limit(MAX_LINES)
                .map(line -> "\n- " + SafeText.line(line))
                .collect(Collectors.joining("", "", more));
    }
}
