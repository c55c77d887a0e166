package dev.gatewright.audit.internal.changes;

/** What makes a {@link Part} of one pack the like of one in another. {@code gate} is empty for the whole pack's. */
public record PartKey(String gate, Part.Kind kind, String name) {}
