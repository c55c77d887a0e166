package dev.gatewright.audit.listing;

import dev.gatewright.Effect;
import dev.gatewright.ListedGate;
import dev.gatewright.audit.internal.Markup;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The whole pack in three columns: fact types, the gates that match them, and the effects that those can have. */
final class OverviewPicture {
    private static final int ROW = 26;
    private static final int SPAN = 230;
    private static final int ARC_STEP = 9;

    /** Labels that share the picture's height evenly. */
    private record Column(List<String> labels, int left, int height) {
        int width() {
            return labels.stream().mapToInt(Svg::pillWidth).max().orElse(0);
        }

        int right() {
            return left + width();
        }

        int middle(String label) {
            return (2 * labels.indexOf(label) + 1) * height / (2 * labels.size());
        }

        Markup pill(String label, String look) {
            return Svg.pill(label, look, left, middle(label), width());
        }
    }

    private final List<ListedGate> gates;
    private final Column factColumn;
    private final Column gateColumn;
    private final Column effectColumn;

    OverviewPicture(List<ListedGate> gates) {
        this.gates = gates;
        List<String> facts =
                gates.stream().flatMap(OverviewPicture::facts).distinct().toList();
        List<String> effects = Stream.of(Effect.values())
                .sorted(Comparator.reverseOrder())
                .map(Effect::id)
                .toList();
        int height = ROW * Math.max(facts.size(), Math.max(2 * gates.size(), effects.size()));
        factColumn = new Column(facts, 1, height);
        gateColumn = new Column(gates.stream().map(ListedGate::id).toList(), factColumn.right() + SPAN, height);
        effectColumn = new Column(effects, gateColumn.right() + SPAN, height);
    }

    Markup draw() {
        Markup shapes = Markup.of("<marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"6\" "
                + "markerHeight=\"6\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\"/></marker>\n");
        gates.forEach(gate -> shapes.add(
                "<a href=\"#gate-{}\" tabindex=\"-1\">{}{}</a>\n",
                gate.id(),
                edges(gate),
                gateColumn.pill(gate.id(), "solid gate")));
        factColumn.labels().forEach(fact -> shapes.add("{}\n", factColumn.pill(fact, "note")));
        effectColumn.labels().forEach(effect -> shapes.add("{}\n", effectColumn.pill(effect, "solid " + effect)));
        return Svg.picture(
                "Which facts each gate matches, and its effects",
                effectColumn.right() + 1,
                factColumn.height(),
                shapes);
    }

    private Markup edges(ListedGate gate) {
        Markup edges = new Markup();
        facts(gate).forEach(fact -> edges.add("{}", curve("note", factColumn, fact, gateColumn, gate.id())));
        gate.findings().stream()
                .map(finding -> finding.effect().id())
                .distinct()
                .forEach(effect -> edges.add("{}", curve(effect, gateColumn, gate.id(), effectColumn, effect)));
        Types.sourcesOf(gate).stream()
                .map(Types::gateOf)
                .distinct()
                .filter(gateColumn.labels()::contains)
                .forEach(giver -> edges.add("{}", arc(giver, gate.id())));
        return edges;
    }

    private static Markup curve(String look, Column from, String start, Column to, String end) {
        int bend = (from.right() + to.left()) / 2;
        return Markup.of(
                "<path class=\"edge {}\" d=\"M{} {}C{} {} {} {} {} {}\"/>",
                look,
                from.right(),
                from.middle(start),
                bend,
                from.middle(start),
                bend,
                to.middle(end),
                to.left(),
                to.middle(end));
    }

    /** Downward arrows bend left and upward ones right, so that the two ways between two gates stay apart. */
    private Markup arc(String giver, String taker) {
        int distance = gateColumn.labels().indexOf(taker) - gateColumn.labels().indexOf(giver);
        int edge = distance > 0 ? gateColumn.left() : gateColumn.right();
        int bend = edge - Integer.signum(distance) * ARC_STEP * (4 + Math.min(Math.abs(distance), 12));
        int start = gateColumn.middle(giver);
        int end = gateColumn.middle(taker);
        return Markup.of(
                "<path class=\"edge shared\" marker-end=\"url(#tip)\" d=\"M{} {}C{} {} {} {} {} {}\"><title>{} to {}</title></path>",
                edge,
                start,
                bend,
                start,
                bend,
                end,
                edge,
                end,
                giver,
                taker);
    }

    private static Stream<String> facts(ListedGate gate) {
        return Types.sourcesOf(gate).stream().filter(type -> Types.gateOf(type).isEmpty());
    }
}
