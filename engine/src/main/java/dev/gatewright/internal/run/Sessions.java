package dev.gatewright.internal.run;

import dev.gatewright.internal.drools.Networks;
import dev.gatewright.internal.drools.UnlistedHandles;
import dev.gatewright.rules.Findings;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.drools.model.DSL;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;

/**
 * Lends each verdict an empty session. Making one costs as much as a small verdict, so they are emptied and kept.
 * Drools' own pool would also take back a session that a failure left half-way.
 */
final class Sessions {
    /** A session that held more keeps its grown tables, which would slow every later emptying. */
    private static final long MAX_OBJECTS_IN_A_KEPT_SESSION = 2_000;

    private final Models models;
    private final Set<String> settings = new HashSet<>();
    private final Map<Class<?>, Boolean> matched = new ConcurrentHashMap<>();
    // Not ThreadSafeOption.NO: Drools then shares each consequence's arguments among all sessions.
    private final KieSessionConfiguration configuration = Networks.sessionOptions();
    private final BlockingQueue<KieSession> idle =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());

    private @Nullable KieBase base;

    Sessions(Models models, @Nullable KieBase built) {
        this.models = models;
        this.base = built;
        models.rules().forEach(rule -> settings.addAll(rule.settings()));
    }

    Models models() {
        return models;
    }

    /** The first call builds it, which is costly. */
    synchronized KieBase base() {
        if (base == null) {
            base = Networks.build(
                    models.all(),
                    DSL.globalOf(Findings.class, "gates", "findings"),
                    models.pack().classes(),
                    Deadline::check);
        }
        return base;
    }

    /** Whether any of its rules has a pattern for this type. */
    boolean matches(Class<?> type) {
        return matched.computeIfAbsent(type, unseen -> Networks.hasPatternFor(base(), type));
    }

    /** The names of the settings that its rules match. */
    Set<String> settings() {
        return settings;
    }

    void use(Consumer<KieSession> work) {
        KieSession session = idle.poll();
        if (session == null) {
            session = newSession();
        }
        boolean kept = false;
        try {
            work.accept(session);
            if (session.getFactCount() <= MAX_OBJECTS_IN_A_KEPT_SESSION) {
                Networks.empty(session);
                kept = idle.offer(session);
            }
        } finally {
            if (!kept) {
                session.dispose();
            }
        }
    }

    private KieSession newSession() {
        KieSession session = base().newKieSession(configuration, null);
        if (models.pack().manifest().isAllCurrent()) {
            UnlistedHandles.useIn(session);
        }
        return session;
    }
}
