package dev.gatewright.internal.cases;

import dev.gatewright.errors.Problem;
import dev.gatewright.internal.language.Compatibility;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Network;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Cases, each run with the rules in their order and reversed. */
public record CaseRun(Pack pack, List<CaseResult> results) {
    /** Runs all of a pack's cases. Fails with a {@code RulesException} if one cannot be read. */
    public static CaseRun of(Pack pack) {
        return of(pack, CaseFile.read(pack));
    }

    public static CaseRun of(Pack pack, List<Case> cases) {
        if (cases.isEmpty()) {
            return new CaseRun(pack, List.of());
        }
        Network forwards = new Network(pack);
        Network reversed = Network.reversed(pack);
        Stream.of(forwards, reversed).parallel().forEach(Network::base);
        return new CaseRun(
                pack,
                cases.parallelStream()
                        .map(one -> CaseResult.of(one, forwards, reversed))
                        .toList());
    }

    /** Whether no case failed, which is also so when there are none. */
    public boolean passed() {
        return failures().isEmpty();
    }

    public List<CaseResult> failures() {
        return results.stream().filter(result -> !result.passed()).toList();
    }

    /** One for each case that failed. */
    public List<Problem> problems() {
        return failures().stream()
                .map(
                        failure -> new Problem(
                                failure.tested().place(),
                                "the case \"" + failure.tested().name() + "\" fails ("
                                        + String.join("; ", failure.differences()) + ")",
                                "fix the rule, or the case if the change was meant; an extension lists such cases under `drop_cases`"))
                .toList();
    }

    /** One for each of these gates that has no case of its own, and that no case of the whole pack reaches. */
    public List<Problem> untested(List<String> gates) {
        Set<String> tested = new HashSet<>();
        for (CaseResult result : results) {
            tested.add(result.tested().gate());
            if (result.tested().gate().isEmpty()) {
                result.fired().forEach(rule -> tested.add(rule.gate()));
            }
        }
        return pack.source().files(PackFile.Role.GATE).stream()
                .filter(file -> gates.contains(file.gate()) && !tested.contains(file.gate()))
                .map(file -> new Problem(
                        file.origin(),
                        "the gate `" + file.gate() + "` has no cases",
                        "write a cases.yaml beside it; `gatewright rules new` makes one to copy"))
                .toList();
    }

    /** The rules that no case fired. */
    public List<RuleSpec> unfired() {
        BitSet fired = new BitSet();
        results.forEach(result -> result.fired().forEach(rule -> fired.set(rule.index())));
        return pack.manifest().rules().stream()
                .filter(rule -> !fired.get(rule.index()) && !Compatibility.isFile(rule.file()))
                .toList();
    }
}
