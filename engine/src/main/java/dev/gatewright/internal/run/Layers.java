package dev.gatewright.internal.run;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fires the rules one layer of their order at a time, each on the facts and on what those before it concluded. A
 * {@link FormatOneTail} comes last, in one session.
 */
final class Layers implements Plan {
    private final List<Layer> layers;
    private final @Nullable Sessions tail;
    private final Set<String> settingNames;

    /** {@code batch} is how many objects a layer takes between two firings. */
    Layers(Models models, int batch) {
        BitSet inTail = FormatOneTail.of(models.pack().manifest());
        this.layers = models.only(index -> !inTail.get(index)).layers().stream()
                .map(layer -> new Layer(layer, batch))
                .toList();
        this.tail = inTail.isEmpty() ? null : new Sessions(models.only(inTail::get), null);
        this.settingNames = models.settings();
    }

    @Override
    public void build() {
        layers.forEach(Layer::build);
        if (tail != null) {
            tail.build();
        }
    }

    @Override
    public void fire(List<Object> facts, Settings settings, Firing firing) {
        Known known = new Known();
        settings.forRules(settingNames).forEach(known::add);
        facts.forEach(known::add);
        Known concluded = new Known();
        for (Layer layer : layers) {
            Known added = layer.conclude(known, firing);
            known.addAll(added);
            if (tail != null) {
                concluded.addAll(added);
            }
        }
        if (tail != null) {
            // The facts keep their order, on which a rule of format 1 may rely.
            List<Object> given = new ArrayList<>(facts);
            given.addAll(concluded.ofClasses(any -> true));
            tail.fire(given, settings, firing);
        }
    }
}
