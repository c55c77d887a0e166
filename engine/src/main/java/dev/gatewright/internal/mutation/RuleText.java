package dev.gatewright.internal.mutation;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.language.Outline;
import dev.gatewright.internal.language.Span;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * A rule's syntax tree, and where each part of it is written.
 *
 * @param outline of its file, with sentences expanded and chains lowered
 */
record RuleText(RuleSpec rule, Outline outline, RuleDescr tree) {
    /** Each rule of a pack, at its own index. */
    static List<RuleText> of(Pack pack) {
        PackSource source = drlOf(pack);
        List<RuleSpec> rules = pack.manifest().rules();
        List<RuleText> texts = new ArrayList<>();
        for (String path : rules.stream().map(RuleSpec::file).distinct().toList()) {
            Outline outline = Outline.of(source.file(path));
            for (RuleDescr tree : outline.tree().getRules()) {
                texts.add(new RuleText(rules.get(texts.size()), outline, tree));
            }
        }
        return texts;
    }

    static PackSource drlOf(Pack pack) {
        return new Lowering(pack.source()).withoutChains();
    }

    static boolean parses(String drl) {
        try {
            Outline.of(new PackFile("", "", drl));
            return true;
        } catch (RulesException invalid) {
            return false;
        }
    }

    PackFile file() {
        return outline.file();
    }

    Code code() {
        return outline.code();
    }

    /** Every condition and constraint, outermost first. */
    Stream<BaseDescr> parts() {
        return within(tree.getLhs());
    }

    Span spanOf(BaseDescr part) {
        return outline.spanOf(part);
    }

    int lineOf(Span span) {
        return outline.lineOf(span.start());
    }

    /** On one line. */
    String show(Span span) {
        return span.in(file().text()).replaceAll("\\s*\n\\s*", " ");
    }

    private static Stream<BaseDescr> within(BaseDescr part) {
        Stream<? extends BaseDescr> inner = Stream.empty();
        if (part instanceof AccumulateDescr accumulate) {
            inner = Stream.of(accumulate.getInput());
        } else if (part instanceof CollectDescr collect) {
            inner = Stream.of(collect.getInputPattern());
        } else if (part instanceof PatternDescr pattern) {
            inner = Stream.<BaseDescr>concat(Stream.ofNullable(pattern.getSource()), pattern.getDescrs().stream());
        } else if (part instanceof ConditionalElementDescr group) {
            inner = group.getDescrs().stream();
        }
        return Stream.concat(Stream.of(part), inner.flatMap(RuleText::within));
    }
}
