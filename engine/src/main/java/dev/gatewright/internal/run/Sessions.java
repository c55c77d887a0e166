package dev.gatewright.internal.run;

import dev.gatewright.internal.drools.Networks;
import dev.gatewright.internal.drools.UnlistedHandles;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;

/**
 * Fires all the rules in one session. Making one costs as much as a small verdict, so they are emptied and kept.
 * Drools' own pool would also take back a session that a failure left half-way.
 */
final class Sessions implements Plan {
    /** A session that held more keeps its grown tables, which would slow every later emptying. */
    private static final long MAX_OBJECTS_IN_A_KEPT_SESSION = 2_000;

    private final Models models;
    private final Set<String> settingNames;
    private final Map<Class<?>, Boolean> matched = new ConcurrentHashMap<>();
    // Not ThreadSafeOption.NO: Drools then shares each consequence's arguments among all sessions.
    private final KieSessionConfiguration configuration = Networks.sessionOptions();
    private final BlockingQueue<KieSession> idle =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());

    private @Nullable KieBase base;

    Sessions(Models models, @Nullable KieBase built) {
        this.models = models;
        this.base = built;
        this.settingNames = models.settings();
    }

    Models models() {
        return models;
    }

    /** The first call builds it, which is costly. */
    synchronized KieBase base() {
        if (base == null) {
            base = models.build();
        }
        return base;
    }

    @Override
    public void build() {
        base();
    }

    @Override
    public void fire(List<Object> facts, Settings settings, Firing firing) {
        KieSession session = idle.poll();
        if (session == null) {
            session = newSession();
        }
        boolean kept = false;
        try {
            firing.attend(session);
            settings.forRules(settingNames).forEach(session::insert);
            for (Object fact : facts) {
                if (hasPatternFor(fact.getClass())) {
                    session.insert(fact);
                }
            }
            firing.fireAll(session);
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

    private boolean hasPatternFor(Class<?> type) {
        return matched.computeIfAbsent(type, unseen -> Networks.hasPatternFor(base(), type));
    }

    private KieSession newSession() {
        KieSession session = base().newKieSession(configuration, null);
        if (models.pack().manifest().isAllCurrent()) {
            UnlistedHandles.useIn(session);
        }
        return session;
    }
}
