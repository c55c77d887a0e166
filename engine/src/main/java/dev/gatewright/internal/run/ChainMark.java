package dev.gatewright.internal.run;

/** Marks the subject for which a rule of an {@code @otherwise} chain has fired. Rules are lowered to use it. */
public final class ChainMark {
    private final String chain;
    private final int step;
    private final Object subject;

    public ChainMark(String chain, int step, Object subject) {
        this.chain = chain;
        this.step = step;
        this.subject = subject;
    }

    public String chain() {
        return chain;
    }

    /** The rule's place in its chain, from 0. */
    public int step() {
        return step;
    }

    public Object subject() {
        return subject;
    }
}
