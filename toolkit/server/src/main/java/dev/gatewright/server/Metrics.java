package dev.gatewright.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Decision;
import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.Reload;
import dev.gatewright.Verdict;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Gauge;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/** What Prometheus scrapes. No label holds text that a caller chose, so the number of series is bounded. */
final class Metrics {
    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final Counter requests = counter("requests", "Requests that were answered.", "route", "status");
    private final Counter verdicts = counter("verdicts", "Verdicts that were given.", "decision");
    private final Counter findings = counter("findings", "Findings in those verdicts.", "gate", "code", "effect");
    private final Counter reloads = counter("reloads", "Edits to the pack that were checked.", "outcome");
    private final Gauge refused = Gauge.builder()
            .name("gatewright_edit_refused")
            .help("1 while the pack's files hold an edit that was refused.")
            .withoutExemplars()
            .register(registry);
    private final Histogram seconds = Histogram.builder()
            .name("gatewright_request_duration_seconds")
            .help("The time from a request's headers to its answer.")
            .labelNames("route")
            .classicOnly()
            .classicUpperBounds(0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30)
            .withoutExemplars()
            .register(registry);

    Metrics() {
        // A series that is born at 1 shows no increase, so an alert would miss the first event.
        for (Decision decision : Decision.values()) {
            verdicts.initLabelValues(decision.id());
        }
        for (Reload.Outcome outcome : Reload.Outcome.values()) {
            reloads.initLabelValues(label(outcome));
        }
    }

    void describe(Gates gates) {
        GaugeWithCallback.builder()
                .name("gatewright_rules_in_force")
                .help("Always 1; the labels name the rules and the engine.")
                .labelNames("digest", "engine")
                .callback(gauge -> gauge.call(1, gates.digest(), Gates.version()))
                .register(registry);
    }

    void answered(String route, int status, long nanos) {
        requests.labelValues(route, Integer.toString(status)).inc();
        seconds.labelValues(route).observe(Unit.nanosToSeconds(nanos));
    }

    void gave(Verdict verdict) {
        verdicts.labelValues(verdict.decision().id()).inc();
        for (Finding finding : verdict.findings()) {
            findings.labelValues(
                            finding.gate(), finding.code(), finding.effect().id())
                    .inc();
        }
    }

    void reloaded(Reload reload) {
        reloads.labelValues(label(reload.outcome())).inc();
        refused.set(reload.outcome() == Reload.Outcome.REFUSED ? 1 : 0);
    }

    Reply scrape() {
        PrometheusTextFormatWriter format = PrometheusTextFormatWriter.create();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            format.write(text, registry.scrape());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Reply.ok(format.getContentType(), text.toString(UTF_8));
    }

    private Counter counter(String name, String help, String... labels) {
        return Counter.builder()
                .name("gatewright_" + name + "_total")
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .register(registry);
    }

    static String label(Reload.Outcome outcome) {
        return outcome.name().toLowerCase(Locale.ROOT);
    }
}
