package dev.gatewright.internal.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** One verdict's settings, facts and conclusions so far, by their class. */
final class Known {
    private final Map<Class<?>, List<Object>> byClass = new LinkedHashMap<>();

    void add(Object object) {
        listOf(object.getClass()).add(object);
    }

    void addAll(Known others) {
        others.byClass.forEach((type, objects) -> listOf(type).addAll(objects));
    }

    /** Good until the next is added. */
    List<Object> ofClasses(Predicate<Class<?>> wanted) {
        List<List<Object>> lists =
                byClass.keySet().stream().filter(wanted).map(this::listOf).toList();
        return lists.size() == 1
                ? lists.get(0)
                : lists.stream().flatMap(List::stream).toList();
    }

    private List<Object> listOf(Class<?> type) {
        return byClass.computeIfAbsent(type, unseen -> new ArrayList<>());
    }
}
