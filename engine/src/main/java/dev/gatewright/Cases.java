package dev.gatewright;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.input.Input;
import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseFile;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.text.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Cases of a pack: facts, and the verdicts that they must get. No setting of the caller's counts. Immutable. */
public final class Cases {
    private final Pack pack;
    private final List<Case> all;
    private final List<String> gates;
    private final boolean arePacksOwn;

    private Cases(Pack pack, List<Case> all, List<String> gates, boolean arePacksOwn) {
        this.pack = pack;
        this.all = all;
        this.gates = gates;
        this.arePacksOwn = arePacksOwn;
    }

    static Cases of(Pack pack) {
        return new Cases(pack, CaseFile.read(pack), pack.manifest().gateIds(), true);
    }

    static Cases in(List<Path> files, Pack pack) {
        List<Case> cases = CaseFile.read(files.stream().map(Cases::read).toList(), pack.manifest());
        return new Cases(pack, cases, pack.manifest().gateIds(), false);
    }

    /**
     * Those of some gates, and of the whole pack.
     *
     * @throws InputException if the pack has no such gate
     */
    public Cases only(List<String> ids) {
        for (String id : ids) {
            if (!gates.contains(id)) {
                throw new InputException("", "there is no gate " + Spelling.quote(id), Spelling.suggest(id, gates));
            }
        }
        return new Cases(pack, all, gates.stream().filter(ids::contains).toList(), arePacksOwn);
    }

    /** How many there are. */
    public int size() {
        return chosen().size();
    }

    /**
     * Runs each with the rules in their order and reversed.
     *
     * @throws RulesException if a gate has no cases, since nothing would then be tested
     */
    public CaseReport run() {
        Gates.prepareDrools();
        List<Case> cases = chosen();
        CaseRun run = CaseRun.of(pack, cases);
        // Other files say nothing about what the pack's own cases cover.
        List<String> measured = arePacksOwn || cases.isEmpty() ? gates : List.of();
        refuse(run.untested(measured));
        return new CaseReport(run, measured);
    }

    /**
     * The small mistakes that could be made in the gates' rules, ready to be tried against these cases.
     *
     * @throws RulesException if a case fails, since it would seem to notice every mistake, or if a gate has no cases
     */
    public Mutants mutants(Set<Mutants.Kind> kinds) {
        Gates.prepareDrools();
        CaseRun run = CaseRun.of(pack, all);
        refuse(run.passed() ? run.untested(gates) : run.problems());
        return new Mutants(run, gates, kinds);
    }

    private List<Case> chosen() {
        return all.stream()
                .filter(one -> one.gate().isEmpty() || gates.contains(one.gate()))
                .toList();
    }

    private static void refuse(List<Problem> problems) {
        if (!problems.isEmpty()) {
            throw new RulesException(problems);
        }
    }

    private static PackFile read(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException(
                    file.toString(), "it is a folder", "name a pack with --rules, or more gates with --add-rules");
        }
        Path folder = file.toAbsolutePath().resolve("..").normalize().getFileName();
        return new PackFile(
                folder + "/" + file.getFileName(),
                file.toString(),
                Input.of(file).text());
    }
}
