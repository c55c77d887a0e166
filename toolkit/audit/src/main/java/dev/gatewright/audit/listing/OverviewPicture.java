package dev.gatewright.audit.listing;

import dev.gatewright.Effect;
import dev.gatewright.ListedGate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What {@code overview.mustache} shows: the fact types, the gates that match them, and those gates' effects. */
final class OverviewPicture {
    private static final int ROW = 26;
    private static final int SPAN = 230;
    private static final int ARC_STEP = 9;

    /** Labels that share the picture's height evenly. */
    private record Column(List<String> labels, int left, int height) {
        int width() {
            return labels.stream().mapToInt(Pill::widthOf).max().orElse(0);
        }

        int right() {
            return left + width();
        }

        int middle(String label) {
            return (2 * labels.indexOf(label) + 1) * height / (2 * labels.size());
        }

        Pill pill(String label, String look) {
            return new Pill(label, look, left, middle(label), width());
        }
    }

    record GateNode(String id, List<Edge> edges, Pill pill) {}

    /** {@code carries} is empty, but for an arrow from one gate to another. */
    record Edge(String look, int fromX, int fromY, int bend, int toX, int toY, String carries) {}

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

    int width() {
        return effectColumn.right() + 1;
    }

    int height() {
        return factColumn.height();
    }

    List<GateNode> gateNodes() {
        return gates.stream()
                .map(gate -> new GateNode(gate.id(), edgesOf(gate), gateColumn.pill(gate.id(), "solid gate")))
                .toList();
    }

    /** The first column and the last. */
    List<Pill> ends() {
        return Stream.concat(
                        factColumn.labels().stream().map(fact -> factColumn.pill(fact, "note")),
                        effectColumn.labels().stream().map(effect -> effectColumn.pill(effect, "solid " + effect)))
                .toList();
    }

    private List<Edge> edgesOf(ListedGate gate) {
        List<Edge> edges = new ArrayList<>();
        facts(gate).forEach(fact -> edges.add(curve("note", factColumn, fact, gateColumn, gate.id())));
        gate.findings().stream()
                .map(finding -> finding.effect().id())
                .distinct()
                .forEach(effect -> edges.add(curve(effect, gateColumn, gate.id(), effectColumn, effect)));
        Types.sourcesOf(gate).stream()
                .map(Types::gateOf)
                .distinct()
                .filter(giver -> !giver.equals(gate.id()) && gateColumn.labels().contains(giver))
                .forEach(giver -> edges.add(arrow(giver, gate.id())));
        return edges;
    }

    private static Edge curve(String look, Column from, String start, Column to, String end) {
        int bend = (from.right() + to.left()) / 2;
        return new Edge(look, from.right(), from.middle(start), bend, to.left(), to.middle(end), "");
    }

    /** Downward arrows bend left and upward ones right, so that the two ways between two gates stay apart. */
    private Edge arrow(String giver, String taker) {
        int distance = gateColumn.labels().indexOf(taker) - gateColumn.labels().indexOf(giver);
        int side = distance > 0 ? gateColumn.left() : gateColumn.right();
        int bend = side - Integer.signum(distance) * ARC_STEP * (4 + Math.min(Math.abs(distance), 12));
        return new Edge(
                "shared", side, gateColumn.middle(giver), bend, side, gateColumn.middle(taker), giver + " to " + taker);
    }

    private static Stream<String> facts(ListedGate gate) {
        return Types.sourcesOf(gate).stream().filter(type -> Types.gateOf(type).isEmpty());
    }
}
