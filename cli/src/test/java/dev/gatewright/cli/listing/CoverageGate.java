package dev.gatewright.cli.listing;

import dev.gatewright.cli.Cli;

/** A small pack with an input type of its own, and markup in every place where its author can write. */
public final class CoverageGate {
    public static final String MARKUP = "</script></pre><img src=x onerror=document.title='run'> & {}";

    private static final String YAML = """
            summary: "Enough is covered. MARKUP"
            applies_to: [coverage]
            settings:
              floor: {default: 80, min: 0, max: 100, about: "The least that is enough. MARKUP"}
              label: {default: plain}
            owns:
              Coverage.tool: "Any message may name it. MARKUP"
            """;
    private static final String RULES = """
            declare Coverage
                @input
                suite : String @key
                percent : double @about("How much. MARKUP")
                tool : String @optional
            end

            // Measured by lines. MARKUP
            rule "thin coverage blocks MARKUP"
                @owns("Coverage.percent")
                @finding("thin") @effect("block") @remedy("Add tests.")
            when
                Setting(name == "coverage.floor", $floor : number)
                $coverage : Coverage(percent < $floor, $suite : suite)
            then
                findings.about($suite).because("too little").citing($coverage.getSeq());
            end

            rule "the tool is noted"
                @finding("measured") @effect("note") @remedy("Nothing is needed.")
            when
                Coverage(tool != null, $suite : suite, $tool : tool, $seq : seq)
            then
                findings.about($suite).because("by {}", $tool).citing($seq);
            end
            """;

    private CoverageGate() {}

    /** Writes the pack to {@code gates}. */
    public static Cli write(Cli cli) {
        return cli.file("gates/coverage/gate.yaml", YAML.replace("MARKUP", MARKUP))
                .file("gates/coverage/coverage.drl", RULES.replace("MARKUP", MARKUP));
    }

    /** Writes to {@code edited} the pack with a comparison changed, and without the setting {@code label}. */
    public static Cli writeEdited(Cli cli) {
        return cli.file("edited/coverage/gate.yaml", YAML.replace("  label: {default: plain}\n", ""))
                .file("edited/coverage/coverage.drl", RULES.replace("< $floor", "<= $floor"));
    }
}
