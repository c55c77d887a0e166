package dev.gatewright.internal.explain;

import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import dev.gatewright.internal.explain.Reason.Kind;
import dev.gatewright.internal.explain.Trace.Fired;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.run.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A finding as an explanation shows it: with what became of it in the verdict, and the firing that gave it. */
record FindingTrees(Verdict verdict, Display display, Candidates candidates) {
    static final int DEEPEST_CHAIN = 6;

    /** One of the verdict's, or one that was {@link #dropped}. */
    Reason traced(Finding finding) {
        return firingOf(finding)
                .map(fired -> traced(finding, fired))
                .orElseGet(() -> node(finding, finding.effect().id(), List.of(Reason.note(finding.remedy()))));
    }

    Reason traced(Finding finding, Fired fired) {
        Reason head = head(finding, fired);
        Reason firing = new Why(display, candidates, DEEPEST_CHAIN).fired(fired);
        return head.because(
                Stream.concat(head.because().stream(), Stream.of(firing)).toList());
    }

    Reason untraced(Finding finding) {
        return firingOf(finding).map(fired -> head(finding, fired)).orElseGet(() -> traced(finding));
    }

    /** Those that a rule gave and a mode left out of the verdict. */
    List<Finding> dropped(Optional<String> subject) {
        return display.trace().firings().stream()
                .flatMap(fired -> fired.found().stream())
                .filter(finding -> display.settings().modeOf(finding.gate(), finding.code()) == Mode.OFF)
                .filter(finding -> subject.isEmpty() || subject.get().equals(finding.subject()))
                .toList();
    }

    private Reason head(Finding finding, Fired fired) {
        List<Reason> because = new ArrayList<>();
        Settings settings = display.settings();
        Mode mode = settings.modeOf(finding.gate(), finding.code());
        if (mode != Mode.ENFORCE) {
            String effect = mode == Mode.OFF ? "off, so the verdict leaves it out" : "warn, so it is only a note";
            because.add(Reason.note(settings.modeSettingOf(finding.gate(), finding.code()) + " is " + effect));
        }
        Optional<Finding> counted = verdict.findings().stream()
                .filter(other -> isSame(other, finding))
                .findFirst();
        counted.flatMap(Finding::waiver).ifPresent(waiver -> {
            Map<String, Object> json = waiver.toMap();
            String text = "waived by " + json.get("by") + " (" + json.get("reason") + "), so it is only a note";
            Reason fact = display.object(waiver, fired.rule());
            because.add(new Reason(Kind.NOTE, text, fact.place(), fact.data(), List.of()));
        });
        return node(finding, counted.map(kept -> kept.effect().id()).orElse("off"), because);
    }

    /** Empty for a finding of the engine itself. */
    private Optional<Fired> firingOf(Finding finding) {
        return display.trace().firings().stream()
                .filter(fired -> fired.found().stream().anyMatch(given -> isSame(given, finding)))
                .findFirst();
    }

    private static boolean isSame(Finding one, Finding other) {
        return one.gate().equals(other.gate())
                && one.rule().equals(other.rule())
                && one.subject().equals(other.subject())
                && one.message().equals(other.message())
                && one.evidence().equals(other.evidence());
    }

    private static Reason node(Finding finding, String countsAs, List<Reason> because) {
        String effect = finding.would().orElse(finding.effect()).id();
        return new Reason(
                Kind.FINDING,
                effect + " " + finding.code() + " (" + finding.subject() + "): " + finding.message(),
                "",
                Map.of("code", finding.code(), "subject", finding.subject(), "effect", effect, "counts_as", countsAs),
                because);
    }
}
