package dev.gatewright.internal.run;

import java.util.function.Consumer;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectInsertedEvent;

/** Passes on each object that a rule inserts. */
final class Conclusions extends DefaultRuleRuntimeEventListener {
    private final Consumer<Object> told;

    Conclusions(Consumer<Object> told) {
        this.told = told;
    }

    @Override
    public void objectInserted(ObjectInsertedEvent event) {
        if (event.getRule() != null) {
            told.accept(event.getObject());
        }
    }
}
