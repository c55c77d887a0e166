package dev.gatewright.adapters.orchestrators;

import dev.gatewright.adapters.orchestrators.internal.bmadloop.BmadLoopAdapter;
import dev.gatewright.adapters.orchestrators.internal.levelfive.LevelFiveAdapter;
import dev.gatewright.adapters.orchestrators.internal.mimosa.MimosaAdapter;
import dev.gatewright.adapters.orchestrators.internal.smithers.SmithersAdapter;
import dev.gatewright.adapters.orchestrators.internal.tsforge.TsforgeAdapter;
import dev.gatewright.adapters.orchestrators.internal.ultrafuzz.UltrafuzzAdapter;
import dev.gatewright.input.Adapter;
import java.util.List;
import java.util.Map;

/** The adapters for agent orchestrators. Each is cheap to make, only reads, and serves any number of threads. */
public final class Orchestrators {
    private Orchestrators() {}

    /** Every adapter of this module, under this process's environment variables. */
    public static List<Adapter> adapters() {
        return adapters(System.getenv());
    }

    /** Every adapter of this module; see {@link #bmadLoop} for the variables that count. */
    public static List<Adapter> adapters(Map<String, String> environment) {
        return List.of(smithers(), ultrafuzz(), levelFive(), bmadLoop(environment), tsforge(), mimosa());
    }

    /**
     * Reads a Smithers log file, the output of {@code smithers events --json}, or a run's folder. Give inputs that
     * overlap to one call, which then counts each event once.
     */
    public static Adapter smithers() {
        return new SmithersAdapter();
    }

    /** Reads {@code .ultrafuzz/runs/<id>}. Its tasks have the ids that they have in Smithers' events. */
    public static Adapter ultrafuzz() {
        return new UltrafuzzAdapter();
    }

    /** Reads {@code .harness/runs/<story>}. What the agent says of its own tests gives no fact. */
    public static Adapter levelFive() {
        return new LevelFiveAdapter();
    }

    /**
     * Reads {@code .bmad-loop/runs/<id>}, and with it the project's specs and the run's hook events, which lie outside.
     *
     * @param environment where to look for those events: {@code BMAD_LOOP_STATE_DIR}, {@code XDG_STATE_HOME}, {@code
     *     LOCALAPPDATA} or {@code HOME}. With none of them, only the run's own folder is searched
     */
    public static Adapter bmadLoop(Map<String, String> environment) {
        return new BmadLoopAdapter(environment);
    }

    /** Reads a ledger that {@code tsforge --log} wrote. It names no files, so an error is known by its rule alone. */
    public static Adapter tsforge() {
        return new TsforgeAdapter();
    }

    /** Reads a saved Mimosa plan. It does not look at the outputs: without {@code file} facts, all are missing. */
    public static Adapter mimosa() {
        return new MimosaAdapter();
    }
}
