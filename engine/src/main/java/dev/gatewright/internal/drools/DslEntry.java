package dev.gatewright.internal.drools;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.drools.drl.parser.lang.dsl.AbstractDSLMappingEntry;
import org.drools.drl.parser.lang.dsl.DSLMappingEntry;
import org.drools.drl.parser.lang.dsl.DSLTokenizedMappingFile;
import org.drools.drl.parser.lang.dsl.DefaultDSLMapping;
import org.drools.drl.parser.lang.dsl.DefaultExpander;

/** One entry of a vocabulary, as Drools reads and expands it. */
public final class DslEntry {
    /** The parts of a rule that hold sentences. */
    public enum Section {
        CONDITION,
        CONSEQUENCE
    }

    private final AbstractDSLMappingEntry entry;

    private DslEntry(AbstractDSLMappingEntry entry) {
        this.entry = entry;
    }

    /** Empty unless the line is one valid entry. {@code restore} undoes what was done to it for Drools' reader. */
    public static Optional<DslEntry> read(String line, UnaryOperator<String> restore) {
        DSLTokenizedMappingFile file = new DSLTokenizedMappingFile();
        try {
            if (!file.parseAndLoad(new StringReader(line + "\n"))
                    || file.getMapping().getEntries().size() != 1) {
                return Optional.empty();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        AbstractDSLMappingEntry entry =
                (AbstractDSLMappingEntry) file.getMapping().getEntries().get(0);
        // Drools alone would be content with a part of a sentence, and leave the rest as code.
        entry.setKeyPattern(
                Pattern.compile("\\A(?:" + restore.apply(entry.getKeyPattern().pattern()) + ")\\z"));
        entry.setValuePattern(restore.apply(entry.getValuePattern()));
        return Optional.of(new DslEntry(entry));
    }

    /** Its sentence as it was read. */
    public String key() {
        return entry.getMappingKey();
    }

    public boolean serves(Section section) {
        return entry.getSection().name().equals(section.name()) || entry.getSection() == DSLMappingEntry.Section.ANY;
    }

    public boolean fits(String sentence) {
        return entry.getKeyPattern().matcher(sentence).matches();
    }

    /** A whole rule with this entry applied. With no other entry, none can rewrite this one's code. */
    public String expand(String rule) {
        DefaultDSLMapping mapping = new DefaultDSLMapping();
        mapping.addEntry(entry);
        DefaultExpander expander = new DefaultExpander();
        expander.addDSLMapping(mapping);
        return expander.expand(rule);
    }
}
