package dev.gatewright.audit.decisions;

import static java.util.stream.Collectors.joining;

import dev.gatewright.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What {@code timeline.mustache} shows: a stacked bar for each step of time, and under them a band for each set of
 * rules. Places across are percentages, so that it fits any width and its words keep their size.
 */
final class TimePicture {
    private static final int PLOT_HEIGHT = 160;
    private static final double BAR_TO_STEP = 0.85;
    private static final int MAX_BANDS = 8;
    /** With fewer steps than this, bars stay as narrow as this many would be. */
    private static final int LEAST_STEPS = 12;

    record Segment(String decision, int top, int height) {}

    record Bar(String left, String title, List<Segment> segments) {}

    record Band(int number, List<Stretch> stretches) {}

    record Stretch(String left, String title) {}

    private final Timeline timeline;
    private final List<Timeline.Step> steps;
    private final List<RuleHistory.InForce> rules;

    TimePicture(Timeline timeline, List<RuleHistory.InForce> rules) {
        this.timeline = timeline;
        this.steps = timeline.steps();
        this.rules = rules;
    }

    int plotHeight() {
        return PLOT_HEIGHT;
    }

    int tallest() {
        return Math.max(1, steps.stream().mapToInt(Timeline.Step::total).max().orElse(0));
    }

    String stepName() {
        return timeline.length().name();
    }

    String firstStep() {
        return timeline.label(steps.get(0));
    }

    String lastStep() {
        return steps.size() == 1 ? "" : timeline.label(steps.get(steps.size() - 1));
    }

    String barWidth() {
        return percent(barShare());
    }

    List<Bar> bars() {
        return IntStream.range(0, steps.size())
                .filter(index -> steps.get(index).total() > 0)
                .mapToObj(index -> new Bar(leftOf(index), titleOf(steps.get(index)), segmentsOf(steps.get(index))))
                .toList();
    }

    List<Band> bands() {
        return Shown.last(MAX_BANDS, rules).items().stream()
                .map(set -> new Band(
                        set.number(),
                        IntStream.range(0, steps.size())
                                .filter(index -> steps.get(index).rules().contains(set.rules()))
                                .mapToObj(index -> new Stretch(leftOf(index), timeline.label(steps.get(index))))
                                .toList()))
                .toList();
    }

    /** The strongest lie on the axis, where they are easiest to compare. One among thousands still gets a pixel. */
    private List<Segment> segmentsOf(Timeline.Step step) {
        List<Segment> segments = new ArrayList<>();
        int top = PLOT_HEIGHT;
        for (Decision decision : List.of(Decision.ESCALATE, Decision.BLOCK, Decision.WAIT, Decision.ALLOW)) {
            if (step.count(decision) > 0) {
                int height = (int) Math.max(1, (long) step.count(decision) * PLOT_HEIGHT / tallest());
                top -= height;
                segments.add(new Segment(decision.id(), top, height));
            }
        }
        return segments;
    }

    private String titleOf(Timeline.Step step) {
        return Stream.of(Decision.values())
                .filter(decision -> step.count(decision) > 0)
                .map(decision -> step.count(decision) + " " + decision.id())
                .collect(joining(", ", timeline.label(step) + ": ", ""));
    }

    /** The first bar touches the left edge, and the last the right. */
    private String leftOf(int index) {
        return percent((1 - barShare()) * index / Math.max(1, steps.size() - 1));
    }

    private double barShare() {
        return BAR_TO_STEP / Math.max(steps.size(), LEAST_STEPS);
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }
}
