package dev.gatewright.internal.run;

import dev.gatewright.internal.drools.Lookups;
import dev.gatewright.internal.drools.Networks;
import dev.gatewright.internal.drools.UnlistedHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/**
 * Rules that can fire together. Whatever they do not conclude themselves is complete, so they look it up, and take the
 * objects of their first patterns in batches. The session then holds little, however many facts there are.
 */
final class Layer {
    private record Built(KieBase base, Lookups lookups) {}

    private final Models models;
    private final int batch;
    private @Nullable Built built;

    Layer(Models models, int batch) {
        this.models = models;
        this.batch = batch;
    }

    void build() {
        built();
    }

    Known conclude(Known known, Firing firing) {
        Lookups lookups = built().lookups();
        Known concluded = new Known();
        try (KieSession session = built().base().newKieSession(Networks.sessionOptions(), null)) {
            UnlistedHandles.useIn(session);
            firing.attend(session);
            session.addEventListener(new Conclusions(concluded::add));
            lookups.serve(session, type -> known.ofClasses(type::isAssignableFrom), Deadline::check);
            known.ofClasses(lookups::remembers).forEach(session::insert);
            int taken = 0;
            for (Object start : known.ofClasses(type -> lookups.startsFrom(type) && !lookups.remembers(type))) {
                session.insert(start);
                if (++taken % batch == 0) {
                    firing.fireAll(session);
                    lookups.forgetFired(session);
                }
            }
            do {
                firing.fireAll(session);
                lookups.forgetFired(session);
            } while (lookups.releaseGroups(session, batch));
        }
        return concluded;
    }

    private synchronized Built built() {
        if (built == null) {
            KieBase base = models.build();
            List<Class<?>> growing = models.conclusions();
            built = new Built(base, new Lookups(base, type -> growing.stream().noneMatch(type::isAssignableFrom)));
        }
        return built;
    }
}
