package dev.gatewright.audit.listing;

import dev.gatewright.ListedFinding;
import dev.gatewright.ListedGate;
import dev.gatewright.ListedRule;
import dev.gatewright.audit.internal.Markup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * How one gate's facts become conclusions and findings, drawn as a commit graph is: a row for each source and rule, and
 * a line down the side for each type. It grows only downwards, and no line crosses a label.
 */
final class FlowPicture {
    private static final int ROW = 26;
    private static final int LANE = 16;
    private static final int GAP = 12;
    private static final int COLOURS = 8;

    /** A type's line, from the first row that touches it to the last. */
    private record Track(int lane, int first, int last, String colour) {}

    private final ListedGate gate;
    private final List<ListedRule> rules;
    private final List<String> sources;
    private final Map<String, Track> tracks = new LinkedHashMap<>();
    private final List<Integer> laneEnds = new ArrayList<>();

    FlowPicture(ListedGate gate) {
        this.gate = gate;
        this.sources = Types.sourcesOf(gate);
        this.rules = gate.rules().stream()
                .sorted(Comparator.comparing(ListedRule::salience, Comparator.reverseOrder()))
                .toList();
    }

    Markup draw() {
        layTracks();
        int left = x(laneEnds.size()) + GAP;
        int textLeft = left
                + GAP
                + Stream.concat(
                                sources.stream().map(Svg::pillWidth),
                                rules.stream().map(this::outputWidth))
                        .max(Integer::compare)
                        .orElse(0);
        Markup shapes = new Markup();
        tracks.forEach((type, track) -> shapes.add(
                "<path class=\"track {}\" d=\"M{} {}V{}\"><title>{}</title></path>\n",
                track.colour(),
                x(track.lane()),
                y(track.first()),
                y(track.last()),
                Types.shortName(gate, type)));
        int row = 0;
        for (String source : sources) {
            String origin = Types.gateOf(source).isEmpty() ? "fact" : "conclusion of another gate";
            shapes.add(
                    "<g>{}{}<text class=\"aside\" x=\"{}\" y=\"{}\">{}</text></g>\n",
                    stops(List.of(), List.of(source), row, left),
                    Svg.pill(source, track(source).colour(), left, y(row)),
                    textLeft,
                    y(row),
                    origin);
            row++;
        }
        int width = textLeft
                + rules.stream()
                        .mapToInt(rule -> Svg.textWidth(rule.name()))
                        .max()
                        .orElse(0);
        for (ListedRule rule : rules) {
            shapes.add(
                    "<a href=\"#{}\" tabindex=\"-1\"><rect class=\"band\" y=\"{}\" width=\"{}\" height=\"{}\"/>{}{}"
                            + "<text x=\"{}\" y=\"{}\">{}</text></a>\n",
                    Html.anchor(rule),
                    row * ROW,
                    width,
                    ROW,
                    stops(rule.matches(), rule.concludes(), row, left),
                    outputs(rule, left, y(row)),
                    textLeft,
                    y(row),
                    rule.name());
            row++;
        }
        return Svg.picture("How facts become findings in " + gate.id(), width, row * ROW, shapes);
    }

    /** Gives each type the first lane that is free from its first row on. */
    private void layTracks() {
        List<List<String>> touched = new ArrayList<>();
        sources.forEach(source -> touched.add(List.of(source)));
        rules.forEach(rule -> touched.add(Stream.concat(rule.matches().stream(), rule.concludes().stream())
                .toList()));
        for (int row = 0; row < touched.size(); row++) {
            for (String type : touched.get(row)) {
                if (!tracks.containsKey(type)) {
                    int last = touched.size() - 1;
                    while (!touched.get(last).contains(type)) {
                        last--;
                    }
                    int lane = takeLane(row, last);
                    tracks.put(type, new Track(lane, row, last, colourFor(lane)));
                }
            }
        }
    }

    /** A line that takes over a lane must not look like more of the line before it. */
    private String colourFor(int lane) {
        long earlier =
                tracks.values().stream().filter(track -> track.lane() == lane).count();
        return "hue" + ((lane + 3 * earlier) % COLOURS);
    }

    private int takeLane(int first, int last) {
        for (int lane = 0; lane < laneEnds.size(); lane++) {
            if (laneEnds.get(lane) < first) {
                laneEnds.set(lane, last);
                return lane;
            }
        }
        laneEnds.add(last);
        return laneEnds.size() - 1;
    }

    /** A row's marks on the lines, joined to its label. */
    private Markup stops(List<String> matched, List<String> made, int row, int labelLeft) {
        Markup marks = new Markup();
        int start = Stream.concat(made.stream(), matched.stream())
                .mapToInt(type -> x(track(type).lane()))
                .min()
                .orElse(labelLeft);
        made.forEach(type -> marks.add("{}", stop(type, "ring", 5, row)));
        matched.forEach(type -> marks.add("{}", stop(type, "dot", made.contains(type) ? 2 : 4, row)));
        return Markup.of("<path class=\"tie\" d=\"M{} {}H{}\"/>{}", start, y(row), labelLeft, marks);
    }

    private Markup stop(String type, String shape, int radius, int row) {
        return Markup.of(
                "<circle class=\"{} {}\" cx=\"{}\" cy=\"{}\" r=\"{}\"><title>{}</title></circle>",
                shape,
                track(type).colour(),
                x(track(type).lane()),
                y(row),
                radius,
                Types.shortName(gate, type));
    }

    private Markup outputs(ListedRule rule, int left, int middle) {
        Markup pills = new Markup();
        int next = left;
        for (Map.Entry<String, String> output : looksByOutput(rule).entrySet()) {
            pills.add("{}", Svg.pill(output.getKey(), output.getValue(), next, middle));
            next += Svg.pillWidth(output.getKey());
        }
        return pills;
    }

    private int outputWidth(ListedRule rule) {
        return looksByOutput(rule).keySet().stream().mapToInt(Svg::pillWidth).sum();
    }

    private Map<String, String> looksByOutput(ListedRule rule) {
        Map<String, String> looks = new LinkedHashMap<>();
        ListedFinding gives = rule.finding().orElse(null);
        if (gives != null) {
            looks.put(gives.code(), "solid " + gives.effect().id());
        }
        rule.concludes()
                .forEach(type ->
                        looks.put(Types.shortName(gate, type), track(type).colour()));
        return looks;
    }

    private Track track(String type) {
        return Objects.requireNonNull(tracks.get(type), type);
    }

    private static int x(int lane) {
        return lane * LANE + LANE / 2;
    }

    private static int y(int row) {
        return row * ROW + ROW / 2;
    }
}
