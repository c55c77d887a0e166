package dev.gatewright.adapters.agents;

/** Tells {@link Events} what the records of one file mean, in their order. */
interface RecordReader {
    void read(Fields record);

    /** Whether the records so far end in the middle of the main agent's turn. */
    default boolean endsMidTurn() {
        return false;
    }
}
