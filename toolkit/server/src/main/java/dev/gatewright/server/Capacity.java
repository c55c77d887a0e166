package dev.gatewright.server;

/**
 * How much the server takes.
 *
 * @param maxBytes of one body, also after decompression
 * @param maxRequests checks under way at once
 */
record Capacity(int maxBytes, int maxRequests) {}
