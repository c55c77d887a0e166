package dev.gatewright.audit.listing;

import dev.gatewright.ListedGate;
import dev.gatewright.ListedRule;
import dev.gatewright.audit.internal.Prose;
import dev.gatewright.audit.listing.Departures.Mark;
import dev.gatewright.facts.Field;
import dev.gatewright.rules.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code gate.mustache} shows: one gate's section of the page. */
final class HtmlGate {
    private final ListedGate gate;
    private final Map<String, String> files;
    private final Departures departures;

    record FindingRow(
            String code,
            String effect,
            String standing,
            String anchor,
            String rule,
            Optional<Mark> mark,
            Prose remedy) {}

    record InputTable(String type, List<FieldRow> fields) {}

    record FieldRow(String name, String holds, Prose about) {}

    record MatrixRow(String anchor, String rule, List<Cell> cells) {}

    record Cell(String field, boolean owns, boolean onlyReads) {}

    record OwnedRow(String field, Prose reason) {}

    record ExportRow(String signature, String kind, Prose about) {}

    record RuleCard(
            String anchor,
            String name,
            Optional<Mark> mark,
            String effect,
            String place,
            List<Term> terms,
            List<SourceView.Line> lines) {}

    record FileCard(String path, boolean isEdited, List<SourceView.Line> lines) {
        static FileCard of(SourceView.Rest rest, Departures departures) {
            return new FileCard(rest.path(), departures.isEdited(rest.path()), rest.lines());
        }
    }

    record Term(String label, Prose names) {}

    HtmlGate(ListedGate gate, Map<String, String> files, Departures departures) {
        this.gate = gate;
        this.files = files;
        this.departures = departures;
    }

    /** By place and not by name, which can be any sentence. */
    static String anchor(ListedRule rule) {
        return "rule-" + rule.index();
    }

    String id() {
        return gate.id();
    }

    int ruleCount() {
        return gate.rules().size();
    }

    /** Empty for a gate that is enforced. */
    String standing() {
        return standingIn(gate.mode());
    }

    private static String standingIn(String mode) {
        return switch (mode) {
            case "off" -> "off";
            case "warn" -> "only warns";
            default -> "";
        };
    }

    /** Empty for a gate that is as it was built in. */
    String origin() {
        return departures.of(gate);
    }

    List<String> notes() {
        return departures.notesOn(gate.id());
    }

    boolean isRequired() {
        return gate.isRequired();
    }

    Prose summary() {
        return Prose.of(gate.summary());
    }

    Prose appliesTo() {
        return Prose.codes(gate.appliesTo());
    }

    boolean hasFindings() {
        return !gate.findings().isEmpty();
    }

    List<FindingRow> findings() {
        return gate.findings().stream()
                .map(finding -> new FindingRow(
                        finding.code(),
                        finding.effect().id(),
                        standingIn(gate.modeOf(finding.code())),
                        anchor(finding.rule()),
                        finding.rule().name(),
                        departures.of(finding.rule()),
                        Prose.of(finding.remedy())))
                .toList();
    }

    List<SettingView> settings() {
        return gate.settings().stream().map(SettingView::new).toList();
    }

    List<InputTable> inputs() {
        return gate.inputs().stream()
                .map(type -> new InputTable(
                        type.name(), type.fields().stream().map(HtmlGate::row).toList()))
                .toList();
    }

    boolean hasExports() {
        return !gate.exports().isEmpty();
    }

    List<ExportRow> exports() {
        return gate.exports().stream()
                .map(export -> new ExportRow(export.signature(), export.kind(), Prose.of(export.about())))
                .toList();
    }

    FlowPicture flow() {
        return new FlowPicture(gate);
    }

    /** A field has one owner, so the whole pack's matrix would be empty outside each gate's own block. */
    List<String> fieldsRead() {
        return gate.rules().stream()
                .flatMap(rule -> rule.reads().stream())
                .distinct()
                .sorted()
                .toList();
    }

    boolean hasMatrix() {
        return !fieldsRead().isEmpty();
    }

    List<MatrixRow> matrix() {
        List<String> fields = fieldsRead();
        return gate.rules().stream()
                .filter(rule -> !rule.reads().isEmpty())
                .map(rule -> new MatrixRow(
                        anchor(rule),
                        rule.name(),
                        fields.stream().map(field -> cell(rule, field)).toList()))
                .toList();
    }

    boolean hasOwned() {
        return !owned().isEmpty();
    }

    List<OwnedRow> owned() {
        Map<String, String> reasons = new LinkedHashMap<>(gate.owns());
        gate.functionOwners().forEach((field, name) -> reasons.put(field, "The function `" + name + "` owns it."));
        return reasons.entrySet().stream()
                .map(owned -> new OwnedRow(owned.getKey(), Prose.of(owned.getValue())))
                .toList();
    }

    boolean hasRules() {
        return !gate.rules().isEmpty();
    }

    List<RuleCard> rules() {
        return gate.rules().stream().map(this::card).toList();
    }

    boolean hasDeclarations() {
        return !declarations().isEmpty();
    }

    List<FileCard> declarations() {
        return files.keySet().stream()
                .filter(path -> path.startsWith(gate.id() + "/") && Texts.endsInAny(path, List.of(".drl", ".dslr")))
                .filter(path -> !path.endsWith("/format-1.drl")
                        || gate.rules().stream().anyMatch(rule -> rule.file().equals(path)))
                .flatMap(path -> new SourceView(path, files).rest(gate.rules()).stream())
                .map(rest -> FileCard.of(rest, departures))
                .toList();
    }

    private RuleCard card(ListedRule rule) {
        List<Term> terms = Stream.of(
                        term("Owns", rule.owns()),
                        term("Reads", rule.reads()),
                        term("Settings", rule.settings()),
                        term(
                                "Concludes",
                                rule.concludes().stream()
                                        .map(type -> Types.shortName(gate, type))
                                        .toList()))
                .filter(term -> !term.names().parts().isEmpty())
                .toList();
        String effect = rule.finding().map(finding -> finding.effect().id()).orElse("");
        return new RuleCard(
                anchor(rule),
                rule.name(),
                departures.of(rule),
                effect,
                rule.place(),
                terms,
                new SourceView(rule.file(), files).of(rule));
    }

    private static Term term(String label, List<String> names) {
        return new Term(label, Prose.codes(names));
    }

    private static FieldRow row(Field field) {
        return new FieldRow(field.name(), FactTables.holds(field), Prose.of(field.about()));
    }

    private static Cell cell(ListedRule rule, String field) {
        boolean reads = rule.reads().contains(field);
        boolean owns = rule.owns().contains(field);
        return new Cell(field, reads && owns, reads && !owns);
    }
}
