package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import dev.gatewright.text.Yaml;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a spec says of its own result, read by bmad-loop's rules rather than CommonMark's.
 *
 * @param status that of the frontmatter, else that of the result section, else empty
 * @param summaryStatus that of the result section, where the frontmatter has one too, else empty
 * @param marked whether it has a result section
 * @param confirmed whether it has the section that {@code bmad-loop confirm} adds
 */
record SpecText(String status, String summaryStatus, boolean marked, boolean confirmed) {
    private static final Pattern FENCE = Pattern.compile(" {0,3}(`{3,}+|~{3,}+)(.*)");
    private static final Pattern MARKER = Pattern.compile("##\\s++Auto Run Result\\s*+");
    private static final Pattern CONFIRMATION = Pattern.compile("##\\s++Operator Confirmation\\s*+");
    private static final Pattern HEADING = Pattern.compile("##(?:\\s|$)");
    private static final Pattern STATUS = Pattern.compile(
            "\\s*+(?:[-*]\\s*+)??(?:\\*\\*)?status(?:\\*\\*)?\\s*+:\\s*+(?:\\*\\*)?\\s*+([a-z-]++)",
            Pattern.CASE_INSENSITIVE);

    static SpecText read(Input file) {
        List<String> lines = linesOf(file);
        boolean marked = false;
        boolean confirmed = false;
        boolean inSection = false;
        String prose = "";
        String openFence = "";
        for (String line : lines) {
            Matcher fence = FENCE.matcher(line);
            Matcher status = STATUS.matcher(line);
            if (!openFence.isEmpty()) {
                boolean closes = fence.matches()
                        && fence.group(1).startsWith(openFence)
                        && fence.group(2).isBlank();
                openFence = closes ? "" : openFence;
            } else if (fence.matches()) {
                openFence = fence.group(1);
            } else if (HEADING.matcher(line).lookingAt()) {
                inSection = MARKER.matcher(line).matches();
                marked |= inSection;
                confirmed |= CONFIRMATION.matcher(line).matches();
                prose = inSection ? "" : prose;
            } else if (inSection && prose.isEmpty() && status.lookingAt()) {
                prose = status.group(1);
            }
        }
        String declared = frontmatterStatus(file.name(), lines);
        return new SpecText(
                (declared.isEmpty() ? prose : declared).toLowerCase(Locale.ROOT),
                declared.isEmpty() ? "" : prose.toLowerCase(Locale.ROOT),
                marked,
                confirmed);
    }

    private static String frontmatterStatus(String file, List<String> lines) {
        List<String> trimmed = lines.stream().map(String::stripTrailing).toList();
        int length =
                trimmed.indexOf("---") == 0 ? trimmed.subList(1, lines.size()).indexOf("---") : -1;
        if (length < 0) {
            return "";
        }
        try {
            Node frontmatter = Yaml.read(file, String.join("\n", lines.subList(1, length + 1)));
            return frontmatter.get("status").optionalText().orElse("").strip();
        } catch (InputException badYaml) {
            // Models write these, and bmad-loop takes what it cannot parse as empty.
            return "";
        }
    }

    private static List<String> linesOf(Input file) {
        return file.lenientText().lines().toList();
    }
}
