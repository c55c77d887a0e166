package dev.gatewright.audit.listing;

import dev.gatewright.ListedGate;
import dev.gatewright.ListedRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * What {@code flow.mustache} shows: how one gate's facts become conclusions and findings. As in a commit graph, there is
 * a row for each source and rule, and a line down the side for each type, so no line crosses a label.
 */
final class FlowPicture {
    private static final int ROW = 26;
    private static final int LANE = 16;
    private static final int GAP = 12;
    private static final int PILL_GAP = 4;
    private static final int COLOURS = 8;
    /** An estimate, for the size that page.css gives the text. */
    private static final double CHARACTER = 6.7;

    /** A type's line, from the first row that touches it to the last. */
    record Track(String type, String colour, int x, int top, int bottom) {}

    record Stop(String type, String colour, int x, String shape, int radius) {}

    /** {@code anchor} is that of its rule, and empty for a source. */
    record Row(String anchor, String words, int y, List<Stop> stops, List<Pill> pills) {
        int top() {
            return y - ROW / 2;
        }

        int tieLeft() {
            return stops.stream().mapToInt(Stop::x).min().orElse(0);
        }
    }

    private final ListedGate gate;
    private final Map<String, Track> tracks = new LinkedHashMap<>();
    private final List<Integer> laneEnds = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();

    FlowPicture(ListedGate gate) {
        this.gate = gate;
        List<String> sources = Types.sourcesOf(gate);
        List<ListedRule> rules = gate.rules().stream()
                .sorted(Comparator.comparing(ListedRule::salience, Comparator.reverseOrder()))
                .toList();
        layTracks(sources, rules);
        sources.forEach(source -> rows.add(rowOf(source, y(rows.size()))));
        rules.forEach(rule -> rows.add(rowOf(rule, y(rows.size()))));
    }

    List<Track> tracks() {
        return List.copyOf(tracks.values());
    }

    List<Row> rows() {
        return rows;
    }

    int rowHeight() {
        return ROW;
    }

    int pillLeft() {
        return x(laneEnds.size()) + GAP;
    }

    int textLeft() {
        return GAP
                + rows.stream()
                        .flatMap(row -> row.pills().stream())
                        .mapToInt(Pill::right)
                        .max()
                        .orElse(pillLeft());
    }

    int width() {
        int longest = rows.stream().mapToInt(row -> row.words().length()).max().orElse(0);
        return textLeft() + (int) (longest * CHARACTER) + GAP;
    }

    int height() {
        return rows.size() * ROW;
    }

    private Row rowOf(String source, int y) {
        String origin = Types.gateOf(source).isEmpty() ? "fact" : "conclusion of another gate";
        Pill pill = new Pill(source, track(source).colour(), pillLeft(), y);
        return new Row("", origin, y, stops(List.of(), List.of(source)), List.of(pill));
    }

    private Row rowOf(ListedRule rule, int y) {
        List<Pill> pills = new ArrayList<>();
        BiConsumer<String, String> add = (label, look) -> pills.add(new Pill(
                label,
                look,
                pills.isEmpty() ? pillLeft() : pills.get(pills.size() - 1).right() + PILL_GAP,
                y));
        rule.finding()
                .ifPresent(gives ->
                        add.accept(gives.code(), "solid " + gives.effect().id()));
        rule.concludes()
                .forEach(type -> add.accept(track(type).type(), track(type).colour()));
        return new Row(HtmlGate.anchor(rule), rule.name(), y, stops(rule.matches(), rule.concludes()), pills);
    }

    /** A ring where a type is made, and a dot where it is matched. */
    private List<Stop> stops(List<String> matched, List<String> made) {
        return Stream.concat(
                        made.stream().map(type -> stop(type, "ring", 5)),
                        matched.stream().map(type -> stop(type, "dot", made.contains(type) ? 2 : 4)))
                .toList();
    }

    private Stop stop(String type, String shape, int radius) {
        Track track = track(type);
        return new Stop(track.type(), track.colour(), track.x(), shape, radius);
    }

    /** Gives each type the first lane that is free from its first row on. */
    private void layTracks(List<String> sources, List<ListedRule> rules) {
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
                    tracks.put(type, new Track(Types.shortName(gate, type), colourFor(lane), x(lane), y(row), y(last)));
                }
            }
        }
    }

    /** A line that takes over a lane must not look like more of the line before it. */
    private String colourFor(int lane) {
        long earlier =
                tracks.values().stream().filter(track -> track.x() == x(lane)).count();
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
