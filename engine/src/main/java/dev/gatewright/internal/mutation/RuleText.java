package dev.gatewright.internal.mutation;

import dev.gatewright.internal.compile.Sentences;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;

/**
 * A rule's syntax tree, and where each part of it is written.
 *
 * @param file holds DRL, also for a rule in sentences
 */
record RuleText(RuleSpec rule, PackFile file, Code code, RuleDescr tree) {

    /** Each rule of a pack, at its own index. */
    static List<RuleText> of(Pack pack) {
        PackSource source = drlOf(pack);
        List<RuleSpec> rules = pack.manifest().rules();
        List<RuleText> texts = new ArrayList<>();
        for (String path : rules.stream().map(RuleSpec::file).distinct().toList()) {
            PackFile file = source.file(path);
            Code code = Code.of(file.text());
            for (RuleDescr tree : parse(file.text()).orElseThrow()) {
                texts.add(new RuleText(rules.get(texts.size()), file, code, tree));
            }
        }
        return texts;
    }

    static PackSource drlOf(Pack pack) {
        return Sentences.of(pack.source()).expanded();
    }

    /** Empty if the text is not valid DRL. */
    static Optional<List<RuleDescr>> parse(String drl) {
        DrlParser parser = new DrlParser();
        try {
            return Optional.ofNullable(parser.parse(null, drl))
                    .filter(parsed -> !parser.hasErrors())
                    .map(parsed -> parsed.getRules());
        } catch (DroolsParserException invalid) {
            return Optional.empty();
        }
    }

    /** Every condition and constraint, outermost first. */
    Stream<BaseDescr> parts() {
        return within(tree.getLhs());
    }

    Span spanOf(BaseDescr part) {
        // The parser gives a constraint's last character, and for all else the one after it.
        int end = part.getEndCharacter() + (part instanceof ExprConstraintDescr ? 1 : 0);
        return code.trim(new Span(part.getStartCharacter(), end));
    }

    int lineOf(Span span) {
        return 1
                + (int) new Span(0, span.start())
                        .in(file.text())
                        .chars()
                        .filter(character -> character == '\n')
                        .count();
    }

    /** On one line. */
    String show(Span span) {
        return span.in(file.text()).replaceAll("\\s*\n\\s*", " ");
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
