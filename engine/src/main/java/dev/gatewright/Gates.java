package dev.gatewright;

import dev.gatewright.errors.Problem;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.drools.DroolsVersion;
import dev.gatewright.internal.drools.EvalWarnings;
import dev.gatewright.internal.explain.Explainer;
import dev.gatewright.internal.explain.Question;
import dev.gatewright.internal.mutation.Warnings;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Version;
import dev.gatewright.internal.reload.LivePack;
import dev.gatewright.internal.reload.Watch;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import dev.gatewright.internal.text.Logging;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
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
 * nothing-checked}. A call that fails leaves the instance as it was.
 *
 * <p><b>Edits.</b> The pack's files are read once, unless you call {@link #reload()} or ask to {@link Builder#watch
 * watch} them. A pack is replaced whole, and a call that is under way ends with the pack that it began with.
 */
public final class Gates implements AutoCloseable {
    private final @Nullable Watch watch;
    private volatile @Nullable LivePack pack;

    private Gates(LivePack pack, @Nullable Watch watch) {
        this.pack = pack;
        this.watch = watch;
    }

    /** The built-in gates with their default settings. They come from {@code gatewright-rules} on the class path. */
    public static Gates builtIn() {
        return builder().build();
    }

    /**
     * The pack in a folder, which holds one folder for each gate. The first load compiles it, which takes seconds.
     *
     * @throws dev.gatewright.errors.RulesException if the pack is refused
     */
    public static Gates load(Path pack) {
        return builder().rules(pack).build();
    }

    /** Starts from the built-in gates and their default settings. */
    public static Builder builder() {
        return new Builder();
    }

    /** The version of this release, such as {@code 0.2.0}. */
    public static String version() {
        return Version.ENGINE;
    }

    /**
     * Judges the facts of one unit of work, in the order that they happened.
     *
     * @throws dev.gatewright.errors.InputException if there are no facts, or one is of a type that the pack does not know
     * @throws dev.gatewright.errors.JudgmentException if a rule throws, the deadline passes or the thread is interrupted
     * @throws IllegalStateException if this is closed
     */
    public Verdict judge(List<? extends Fact> facts) {
        return inForce().judge(facts, null);
    }

    /**
     * As {@link #judge(List)}, but only the findings about one subject count. A subject that no applied gate's facts
     * name gives {@code nothing-checked}, so a mistyped one is never allowed.
     */
    public Verdict judge(List<? extends Fact> facts, String subject) {
        return inForce().judge(facts, subject);
    }

    /**
     * Judges the facts, and says why a rule fired or why it did not.
     *
     * @param name a finding's code, a rule's name, or words that stand in only one rule's name
     * @throws dev.gatewright.errors.InputException if nothing has that name, and as {@link #judge(List)} does
     */
    public Explanation explain(String name, List<? extends Fact> facts) {
        return explanation(name, facts, null);
    }

    /** As {@link #explain(String, List)}, for one subject alone. */
    public Explanation explain(String name, List<? extends Fact> facts, String subject) {
        return explanation(name, facts, subject);
    }

    /**
     * Judges the facts, and says why the verdict is what it is: which findings stop the work, which would have but for
     * a waiver or a mode, and if it is allowed, why each gate let it through. It fails as {@link #judge(List)} does.
     */
    public Explanation explainVerdict(List<? extends Fact> facts) {
        return new Explanation(new Explainer(inForce(), facts).explainVerdict(null));
    }

    /** As {@link #explainVerdict(List)}, for the verdict on one subject. */
    public Explanation explainVerdict(List<? extends Fact> facts, String subject) {
        return new Explanation(new Explainer(inForce(), facts).explainVerdict(subject));
    }

    /** The gates, rules and settings in force. */
    public Listing listing() {
        return new Listing(inForce());
    }

    /** The pack in force. */
    public RulePack pack() {
        return new RulePack(inForce().pack());
    }

    /** Runs the pack's own cases. {@link RulePack#cases()} offers more choices. */
    public CaseReport runCases() {
        return pack().cases().run();
    }

    /** What is likely a mistake though it compiles, such as a join with no index or a setting that no rule reads. */
    public List<Problem> warnings() {
        return Warnings.of(inForce().network());
    }

    /** The ids of the gates that must apply, sorted. */
    public Set<String> required() {
        return Collections.unmodifiableSet(inForce().required());
    }

    /**
     * Gates that keep the pack now in force for good, and require more gates. It is cheap, and need not be closed.
     *
     * @throws dev.gatewright.errors.InputException if one of them is unknown
     */
    public Gates requiring(List<String> gates) {
        return new Gates(LivePack.fixed(Setup.requiring(inForce(), gates, "require")), null);
    }

    /** The built-in types, and those that the pack declares with {@code @input}. */
    public List<FactType> factTypes() {
        return inForce().factTypes();
    }

    /** The digest of every rule file and setting in force, as each verdict gives it. */
    public String digest() {
        return inForce().digest();
    }

    /**
     * Reads the pack's files again, and swaps them in if they compile, pass the ownership and purity checks and their
     * own cases, and suit the builder's settings, required gates and expected digest. Otherwise the last good pack
     * stays. It takes seconds on this thread, while others go on judging.
     *
     * @return what happened: a refusal is an outcome, not an exception. A watch's listener is not called
     * @throws IllegalStateException if this is closed
     */
    public Reload reload() {
        return open().reload();
    }

    /**
     * Gates that keep the pack now in force, whatever these reload later. It is cheap, and need not be closed. Use one
     * where several calls must see one pack, such as {@link #factTypes()} to read facts and then {@link #judge(List)}.
     *
     * @throws IllegalStateException if this is closed
     */
    public Gates snapshot() {
        return new Gates(open().copy(), null);
    }

    /** Ends any watch and lets go of the rules. Calls that are under way finish; later ones fail, except this one. */
    @Override
    public void close() {
        pack = null;
        if (watch != null) {
            watch.close();
        }
    }

    /** Refuses another version of Drools, and keeps this one from writing to the host's standard error. */
    static void prepareDrools() {
        DroolsVersion.require();
        Logging.startQuietly();
        EvalWarnings.suppress();
    }

    private Explanation explanation(String name, List<? extends Fact> facts, @Nullable String subject) {
        Judge judge = inForce();
        Question question = Question.of(name, judge.pack().manifest());
        return new Explanation(new Explainer(judge, facts).explain(question, subject));
    }

    private Judge inForce() {
        return open().judge();
    }

    private LivePack open() {
        LivePack current = pack;
        if (current == null) {
            throw new IllegalStateException("these gates are closed");
        }
        return current;
    }

    /** Chooses the pack and its settings. Not thread-safe. Nothing is read or checked before {@link #build()}. */
    public static final class Builder {
        private final List<Consumer<Setup>> choices = new ArrayList<>();
        private final List<Path> addedRules = new ArrayList<>();
        private @Nullable RulePack given;
        private @Nullable Consumer<? super Reload> listener;

        private Builder() {}

        /** A whole pack, in place of the built-in one. */
        public Builder rules(Path pack) {
            given = null;
            return choose(setup -> setup.rules(pack));
        }

        /** A whole pack that was read before, in place of the built-in one. A reload then finds no edit. */
        public Builder rules(RulePack pack) {
            given = pack;
            return this;
        }

        /** Starts from another pack that ships in {@code gatewright-rules}, such as {@code stop}, and not from the gates. */
        public Builder shipped(String name) {
            return choose(setup -> setup.sidePack(name));
        }

        /** More gates, beside those of the pack. */
        public Builder addRules(Path gates) {
            addedRules.add(gates);
            return choose(setup -> setup.addRules(gates));
        }

        /** A setting, such as {@code near-green.window}: a number, boolean, text or list of texts. */
        public Builder set(String name, Object value) {
            return set(name, value, "");
        }

        /** As {@link #set(String, Object)}, with the place where it was chosen, which an error then names. */
        public Builder set(String name, @Nullable Object value, String place) {
            return choose(setup -> setup.set(name, value, place));
        }

        /** Makes it a {@code gate-inert} block when this gate does not apply. */
        public Builder require(String gate) {
            return require(gate, "");
        }

        /** As {@link #require(String)}, with the place where it was chosen, which an error then names. */
        public Builder require(String gate, String place) {
            return choose(setup -> setup.require(gate, place));
        }

        /** Refuses to load unless {@link Gates#digest()} would be this. */
        public Builder expectRules(String digest) {
            return choose(setup -> setup.expectRules(digest));
        }

        /** The longest that one verdict may take; one minute unless set. */
        public Builder deadline(Duration deadline) {
            return choose(setup -> setup.deadline(deadline));
        }

        /** Where compiled packs are kept; by default {@code $GATEWRIGHT_CACHE}, or the user's cache folder. */
        public Builder cache(Path folder) {
            return choose(setup -> setup.cache(folder));
        }

        /**
         * {@link Gates#reload() Reloads} the pack whenever its files change and then rest for half a second, until the
         * gates are closed. One daemon thread does the work, and tells the listener each outcome once. What the
         * listener throws goes to that thread's uncaught exception handler, and the watch goes on.
         */
        public Builder watch(Consumer<? super Reload> listener) {
            this.listener = Objects.requireNonNull(listener);
            return this;
        }

        /**
         * Loads the pack, compiling it if it is not in the cache. Unlike a reload, it does not run the pack's cases.
         *
         * @throws dev.gatewright.errors.RulesException if the pack is refused, or is not the expected one
         * @throws dev.gatewright.errors.InputException if a setting or a required gate is unknown, or a value is out of range
         */
        public Gates build() {
            prepareDrools();
            LivePack pack =
                    given == null ? new LivePack(setup()) : LivePack.fixed(setup().judgeWith(pack().compiled()));
            return new Gates(pack, listener == null ? null : Watch.start(pack, listener));
        }

        /** The chosen pack as its files are now. It is quicker than {@link #build()}, and checks no setting. */
        public RulePack pack() {
            Setup setup = setup();
            if (given == null) {
                return setup.isBuiltIn() ? new RulePack(setup.pack()) : new RulePack(setup.source(), setup);
            }
            if (addedRules.isEmpty()) {
                return given;
            }
            return new RulePack(
                    addedRules.stream().map(PackSource::read).reduce(given.source(), PackSource::plus), setup);
        }

        private Setup setup() {
            Setup setup = new Setup();
            choices.forEach(choice -> choice.accept(setup));
            return setup;
        }

        private Builder choose(Consumer<Setup> choice) {
            choices.add(choice);
            return this;
        }
    }
}
