package dev.gatewright.internal.run;

import java.util.List;
import java.util.Set;

/** Fires the rules one layer of their order at a time, each on the facts and on what those before it concluded. */
final class Layers implements Plan {
    private final List<Layer> layers;
    private final Set<String> settingNames;

    /** {@code batch} is how many objects a layer takes between two firings. */
    Layers(Models models, int batch) {
        this.layers =
                models.layers().stream().map(layer -> new Layer(layer, batch)).toList();
        this.settingNames = models.settings();
    }

    @Override
    public void build() {
        layers.forEach(Layer::build);
    }

    @Override
    public void fire(List<Object> facts, Settings settings, Firing firing) {
        Known known = new Known();
        settings.forRules(settingNames).forEach(known::add);
        facts.forEach(known::add);
        layers.forEach(layer -> known.addAll(layer.conclude(known, firing)));
    }
}
