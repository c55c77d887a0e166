package dev.gatewright.internal.drools;

import org.drools.core.common.IdentityObjectStore;
import org.drools.core.common.InternalFactHandle;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/**
 * Only counts a session's objects. Drools keeps a table of them to tell whether one is inserted twice, which takes a
 * fifth of a large verdict.
 */
@SuppressWarnings("serial") // A session is never serialised.
public final class UnlistedHandles extends IdentityObjectStore {
    private static final PrivateField STORE = new PrivateField(NamedEntryPoint.class, "objectStore");

    private int count;

    /** For an empty session whose rules insert only new objects. */
    public static void useIn(KieSession session) {
        STORE.set(((StatefulKnowledgeSessionImpl) session).getDefaultEntryPoint(), new UnlistedHandles());
    }

    @Override
    public void addHandle(InternalFactHandle handle, Object object) {
        count++;
    }

    @Override
    public void removeHandle(InternalFactHandle handle) {}

    @Override
    public @Nullable InternalFactHandle getHandleForObject(Object object) {
        return null;
    }

    @Override
    public int size() {
        return count;
    }

    @Override
    public void clear() {
        count = 0;
    }
}
