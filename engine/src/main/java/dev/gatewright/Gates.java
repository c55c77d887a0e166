package dev.gatewright;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.JudgmentException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule pack with its settings, ready to judge.
 *
 * <pre>{@code
 * try (Gates gates = Gates.builtIn()) {
 *     Verdict verdict = gates.judge(facts);
 * }
 * }</pre>
 *
 * <p><b>Threads.</b> Loading is slow and judging is fast, so make one instance and share it. Any number of threads may
 * judge at once, and nothing is remembered between calls: pass all the facts of a unit of work each time.
 *
 * <p><b>Failure.</b> Whatever keeps Gatewright from deciding is a {@link dev.gatewright.errors.GatewrightException},
 * never a verdict. Facts that no gate applies to are not an error: they give {@code BLOCK}, with {@code
 * nothing-checked}.
 */
public final class Gates implements AutoCloseable {
    private volatile @Nullable Judge judge;

    private Gates(Judge judge) {
        this.judge = judge;
    }

    /** The built-in gates with their default settings. They come from {@code gatewright-rules} on the class path. */
    public static Gates builtIn() {
        return builder().build();
    }

    /**
     * The pack in a folder, which holds one folder for each gate. The first load compiles it, which takes seconds.
     *
     * @throws RulesException if the pack is refused
     */
    public static Gates load(Path pack) {
        return builder().rules(pack).build();
    }

    /** Starts from the built-in gates and their default settings. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Judges the facts of one unit of work, in the order that they happened.
     *
     * @throws InputException if there are no facts, or one is of a type that the pack does not know
     * @throws JudgmentException if a rule throws, the deadline passes or the thread is interrupted
     * @throws IllegalStateException if this is closed
     */
    public Verdict judge(List<? extends Fact> facts) {
        return open().judge(facts, null);
    }

    /**
     * As {@link #judge(List)}, but only the findings about one subject count. A subject that no applied gate's facts
     * name gives {@code nothing-checked}, so a mistyped one is never allowed.
     */
    public Verdict judge(List<? extends Fact> facts, String subject) {
        return open().judge(facts, subject);
    }

    /** The built-in types, and those that the pack declares with {@code @input}. */
    public List<FactType> factTypes() {
        return open().factTypes();
    }

    /** The digest of every rule file and setting in force, as each verdict gives it. */
    public String digest() {
        return open().digest();
    }

    /** Lets go of the rules. Calls that are under way finish; later ones fail. */
    @Override
    public void close() {
        judge = null;
    }

    private Judge open() {
        Judge current = judge;
        if (current == null) {
            throw new IllegalStateException("these gates are closed");
        }
        return current;
    }

    /** Chooses the pack and its settings. Not thread-safe. Nothing is read or checked before {@link #build()}. */
    public static final class Builder {
        private final Setup setup = new Setup();

        private Builder() {}

        /** A whole pack, in place of the built-in one. */
        public Builder rules(Path pack) {
            setup.rules(pack);
            return this;
        }

        /** More gates, beside those of the pack. */
        public Builder addRules(Path gates) {
            setup.addRules(gates);
            return this;
        }

        /** A setting, such as {@code near-green.window}: a number, boolean, text or list of texts. */
        public Builder set(String name, Object value) {
            setup.set(name, value, "");
            return this;
        }

        /** Makes it a {@code gate-inert} block when this gate does not apply. */
        public Builder require(String gate) {
            setup.require(gate, "");
            return this;
        }

        /** Refuses to load unless {@link Gates#digest()} would be this. */
        public Builder expectRules(String digest) {
            setup.expectRules(digest);
            return this;
        }

        /** The longest that one verdict may take; one minute unless set. */
        public Builder deadline(Duration deadline) {
            setup.deadline(deadline);
            return this;
        }

        /** Where compiled packs are kept; by default {@code $GATEWRIGHT_CACHE}, or the user's cache folder. */
        public Builder cache(Path folder) {
            setup.cache(folder);
            return this;
        }

        /**
         * Loads the pack, compiling it if it is not in the cache.
         *
         * @throws RulesException if the pack is refused, or is not the expected one
         * @throws InputException if a setting or a required gate is unknown, or a value is out of range
         */
        public Gates build() {
            return new Gates(setup.load());
        }
    }
}
