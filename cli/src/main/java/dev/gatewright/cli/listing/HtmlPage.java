package dev.gatewright.cli.listing;

import static dev.gatewright.cli.formats.TextFormat.count;

import dev.gatewright.cli.formats.Markup;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.Version;
import java.util.List;

/** The listing for an auditor: one page, whole without its script, which only adds the search. */
final class HtmlPage {
    private final Catalog catalog;

    HtmlPage(Catalog catalog) {
        this.catalog = catalog;
    }

    String render() {
        return Markup.of("""
                        <!DOCTYPE html>
                        <html lang="en">
                        <head>
                        <meta charset="utf-8">
                        <meta http-equiv="Content-Security-Policy" content="{}">
                        <meta name="viewport" content="width=device-width, initial-scale=1">
                        <title>Gatewright: the rules in force</title>
                        """, PageAssets.POLICY)
                + "<style>" + PageAssets.STYLE + "</style>\n</head>\n<body>\n"
                + navigation()
                + main()
                + "<script>" + PageAssets.SCRIPT + "</script>\n</body>\n</html>\n";
    }

    private Markup navigation() {
        Markup links = new Markup();
        for (Catalog.Gate gate : catalog.gates()) {
            links.add(
                    "<a href=\"#gate-{}\">{} <small>{}</small></a>\n",
                    gate.id(),
                    gate.id(),
                    gate.rules().size());
        }
        return Markup.of("""
                <a class="skip" href="#top">Skip to the rules</a>
                <nav aria-label="Gates">
                <b>Gatewright</b>
                <div id="finder" role="search" hidden>
                <input id="search" type="search" placeholder="Search (press /)" aria-label="Search" autocomplete="off">
                <p id="matches" role="status"></p>
                </div>
                <a href="#top">Overview</a>
                {}</nav>
                """, links);
    }

    private Markup main() {
        Markup gates = new Markup();
        catalog.gates().forEach(gate -> gates.add("{}", new HtmlGate(gate, catalog.source()).render()));
        long findings = catalog.gates().stream()
                .mapToLong(gate -> gate.findings().stream()
                        .map(Catalog.Finding::code)
                        .distinct()
                        .count())
                .sum();
        return Markup.of(
                """
                <main id="top">
                <header>
                <h1>The rules in force</h1>
                <p>{} with {} can give {}. {}Engine {}.</p>
                <p class="digest">A verdict made by this pack and its settings names <code>{}</code></p>
                </header>
                {}<div data-unsearched><h3>From facts, through gates, to effects</h3>
                <div class="wide">{}</div>
                <p class="legend">A dashed arrow carries one gate's conclusions to another.</p></div>
                {}{}</main>
                """,
                count(catalog.gates().size(), "gate"),
                count(catalog.ruleCount(), "rule"),
                count(findings, "kind") + " of finding",
                catalog.gates().size() < catalog.source().gates().size()
                        ? "The pack has more gates than are shown. "
                        : "",
                Version.ENGINE,
                catalog.digest(),
                changedSettings(),
                new OverviewPicture(catalog.gates()).draw(),
                gates,
                Html.part("Vocabularies", vocabularies()));
    }

    private Markup changedSettings() {
        List<String> changed = catalog.gates().stream()
                .flatMap(gate -> gate.settings().stream())
                .filter(Catalog.Setting::isChanged)
                .map(setting -> setting.spec().name() + "=" + setting.shownValue())
                .toList();
        return changed.isEmpty()
                ? Markup.of("<p class=\"legend\">Every setting below is at its default.</p>\n")
                : Markup.of("<p class=\"changed\">Not at their defaults: {}</p>\n", Html.codes(changed));
    }

    /** The words that rules in sentences are written with. */
    private Markup vocabularies() {
        Markup files = new Markup();
        catalog.source()
                .files(PackFile.Role.VOCABULARY)
                .forEach(file -> files.add("{}", new SourceView(file).rest(List.of())));
        return files;
    }
}
