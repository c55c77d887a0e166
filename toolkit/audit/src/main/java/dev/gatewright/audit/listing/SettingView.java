package dev.gatewright.audit.listing;

import dev.gatewright.ListedSetting;
import dev.gatewright.audit.internal.Prose;
import dev.gatewright.audit.internal.SettingValues;
import java.util.List;
import java.util.stream.Stream;

/** What {@code setting.mustache} shows. A list or map is shown item by item: first what differs from the default. */
record SettingView(ListedSetting setting) {
    private static final int MAX_UNFOLDED = 12;

    record Item(String text, boolean isAdded, boolean isRemoved) {}

    String name() {
        return setting.name();
    }

    String accepts() {
        return setting.accepts();
    }

    Prose about() {
        return Prose.of(setting.about());
    }

    boolean isChanged() {
        return setting.isChanged();
    }

    String value() {
        return SettingValues.show(setting.value());
    }

    String fallback() {
        return SettingValues.show(setting.defaultValue());
    }

    boolean hasItems() {
        return !items().isEmpty();
    }

    List<Item> unfolded() {
        return items().stream().limit(MAX_UNFOLDED).toList();
    }

    List<Item> folded() {
        return items().stream().skip(MAX_UNFOLDED).toList();
    }

    String foldedCount() {
        return folded().isEmpty() ? "" : folded().size() + " more";
    }

    /** Whether nothing but the order of its items is changed. */
    boolean isReordered() {
        return isChanged() && items().stream().noneMatch(item -> item.isAdded() || item.isRemoved());
    }

    private List<Item> items() {
        List<String> added = SettingValues.itemsOnlyIn(setting.value(), setting.defaultValue());
        return Stream.of(
                        SettingValues.itemsOnlyIn(setting.defaultValue(), setting.value()).stream()
                                .map(text -> new Item(text, false, true)),
                        added.stream().map(text -> new Item(text, true, false)),
                        SettingValues.itemsOnlyIn(setting.value(), added).stream()
                                .map(text -> new Item(text, false, false)))
                .flatMap(items -> items)
                .toList();
    }
}
