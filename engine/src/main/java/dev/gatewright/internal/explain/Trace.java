package dev.gatewright.internal.explain;

import dev.gatewright.Finding;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Observer;
import dev.gatewright.rules.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that one run of the rules saw and did. Rules only insert, so the memory at any moment is a prefix of it. */
final class Trace implements Observer {
    /**
     * One firing of a rule.
     *
     * @param moment how many objects were in memory
     */
    record Fired(RuleSpec rule, List<Object> matched, int moment, List<Object> concluded, List<Finding> found) {}

    private record Entry(
            int moment, @Nullable Fact fact, @Nullable Fired maker) {}

    private final List<Object> memory = new ArrayList<>();
    private final IdentityHashMap<Object, Entry> entries = new IdentityHashMap<>();
    private final Map<Class<?>, List<Object>> byType = new HashMap<>();
    private final List<Fired> firings = new ArrayList<>();

    Trace(Judge judge) {
        judge.pack().manifest().settings().forEach(spec -> {
            add(new Setting(spec.name(), judge.settings().valueOf(spec.name())), null, null);
        });
    }

    @Override
    public void given(Fact fact, Object object) {
        add(object, fact, null);
    }

    @Override
    public boolean firing(RuleSpec rule, List<Object> matched) {
        firings.add(new Fired(rule, matched, memory.size(), new ArrayList<>(1), new ArrayList<>(0)));
        return true;
    }

    @Override
    public void concluded(Object conclusion) {
        current().concluded().add(conclusion);
        add(conclusion, null, current());
    }

    @Override
    public void found(Finding finding) {
        current().found().add(finding);
    }

    List<Fired> firings() {
        return firings;
    }

    List<Fired> firingsOf(RuleSpec rule) {
        return firings.stream()
                .filter(fired -> fired.rule().index() == rule.index())
                .toList();
    }

    /** The objects of a type, the latest first. */
    List<Object> all(Class<?> type) {
        return byType.computeIfAbsent(type, wanted -> {
            List<Object> objects = new ArrayList<>();
            for (int index = memory.size() - 1; index >= 0; index--) {
                if (wanted.isInstance(memory.get(index))) {
                    objects.add(memory.get(index));
                }
            }
            return objects;
        });
    }

    boolean knows(@Nullable Object object) {
        return entries.containsKey(object);
    }

    boolean knewAt(int moment, Object object) {
        Entry entry = entries.get(object);
        return entry != null && entry.moment() < moment;
    }

    Optional<Fact> factOf(@Nullable Object object) {
        return Optional.ofNullable(entries.get(object)).map(Entry::fact);
    }

    Optional<Fired> makerOf(@Nullable Object conclusion) {
        return Optional.ofNullable(entries.get(conclusion)).map(Entry::maker);
    }

    private Fired current() {
        return firings.get(firings.size() - 1);
    }

    private void add(Object object, @Nullable Fact fact, @Nullable Fired maker) {
        if (entries.putIfAbsent(object, new Entry(memory.size(), fact, maker)) == null) {
            memory.add(object);
        }
    }
}
