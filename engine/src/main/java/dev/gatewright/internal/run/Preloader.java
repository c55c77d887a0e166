package dev.gatewright.internal.run;

import dev.gatewright.facts.SuiteRun;
import dev.gatewright.internal.pack.BuiltInPack;
import java.util.List;

/**
 * Shares a short-lived process's start between two cores. Much of it is the first use of Drools' classes, so while one
 * thread reads the arguments and the evidence, another gives a throwaway verdict on a test run.
 */
public final class Preloader implements Runnable {
    private final Runnable first;

    private Preloader(Runnable first) {
        this.first = first;
    }

    public static void begin() {
        begin(() -> {});
    }

    /** {@code first} loads what the command needs before its verdict. */
    public static void begin(Runnable first) {
        Thread thread = new Thread(new Preloader(first), "preloader");
        thread.setDaemon(true);
        thread.start();
    }

    /** Loads the classes of every built-in rule, for a class-data archive to hold. */
    public static void loadEveryRule() {
        new Network(BuiltInPack.load()).base();
        new Network(BuiltInPack.loadSide("stop")).base();
    }

    /** For a process that runs one command after another: an edited pack stays loaded for the next. */
    public static void keepPacks() {
        LoadedPacks.keepEdited();
    }

    @Override
    public void run() {
        try {
            first.run();
            new Setup().load().judge(List.of(SuiteRun.builder().exitCode(1).build()), null);
        } catch (RuntimeException | Error failure) {
            // The command meets the same failure, and reports it.
        }
    }
}
