package dev.gatewright.audit.listing;

import static dev.gatewright.rules.Texts.count;

import dev.gatewright.Gates;
import dev.gatewright.ListedFinding;
import dev.gatewright.ListedSetting;
import dev.gatewright.Listing;
import dev.gatewright.audit.internal.Page;
import dev.gatewright.audit.internal.Prose;
import dev.gatewright.audit.internal.SettingValues;
import dev.gatewright.rules.Texts;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code listing.mustache} shows: the listing for an auditor, whole without its script, which only adds the search. */
final class HtmlPage {
    private static final Page PAGE = new Page("listing");
    private static final int LONGEST_BRIEF_VALUE = 40;

    private final Listing listing;
    private final Map<String, String> files;
    private final Departures departures;
    private final List<HtmlGate> gates;

    HtmlPage(Listing listing) {
        this.listing = listing;
        this.files = listing.pack().files();
        this.departures = new Departures(listing);
        this.gates = listing.gates().stream()
                .map(gate -> new HtmlGate(gate, files, departures))
                .toList();
    }

    String render() {
        StringWriter html = new StringWriter();
        try {
            PAGE.write(this, html);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return html.toString();
    }

    String engine() {
        return Gates.version();
    }

    String digest() {
        return listing.digest();
    }

    List<HtmlGate> gates() {
        return gates;
    }

    String gateCount() {
        return count(gates.size(), "gate");
    }

    String allRules() {
        return count(gates.stream().mapToInt(HtmlGate::ruleCount).sum(), "rule");
    }

    String findingKinds() {
        long kinds = listing.gates().stream()
                .mapToLong(gate -> gate.findings().stream()
                        .map(ListedFinding::code)
                        .distinct()
                        .count())
                .sum();
        return count(kinds, "kind");
    }

    boolean isPartial() {
        return gates.size() < listing.pack().gates().size();
    }

    Optional<Prose> changedSettings() {
        return Optional.of(Prose.codes(listing.gates().stream()
                        .flatMap(gate -> gate.settings().stream())
                        .filter(ListedSetting::isChanged)
                        .map(HtmlPage::brief)
                        .toList()))
                .filter(names -> !names.parts().isEmpty());
    }

    String departures() {
        return departures.summary();
    }

    OverviewPicture overview() {
        return new OverviewPicture(listing.gates());
    }

    /** The words that rules in sentences are written with. */
    List<HtmlGate.FileCard> vocabularies() {
        return files.keySet().stream()
                .filter(path -> Texts.endsInAny(path, List.of(".dsl")))
                .flatMap(path -> new SourceView(path, files).rest(List.of()).stream())
                .map(rest -> HtmlGate.FileCard.of(rest, departures))
                .toList();
    }

    boolean hasVocabularies() {
        return !vocabularies().isEmpty();
    }

    /** A long value is left to its gate's table. */
    private static String brief(ListedSetting setting) {
        String value = SettingValues.show(setting.value());
        return value.length() > LONGEST_BRIEF_VALUE ? setting.name() : setting.name() + "=" + value;
    }
}
