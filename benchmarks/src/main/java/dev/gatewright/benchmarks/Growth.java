package dev.gatewright.benchmarks;

import java.util.Locale;

/** The milliseconds for many facts, and for a tenth as many. */
record Growth(double many, double few) {
    static final int MANY = 100_000;
    static final int FEW = 10_000;

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f s, %.0f times", many / 1000, many / few);
    }
}
