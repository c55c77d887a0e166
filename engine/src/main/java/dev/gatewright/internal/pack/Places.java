package dev.gatewright.internal.pack;

import dev.gatewright.text.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Turns the places of a pack's files into ones that hold wherever the pack lies, and back. */
public record Places(PackSource source) {
    /** From {@code origin:line} to {@code path:line}. */
    public String portable(String place) {
        return renamed(place, PackFile::origin, PackFile::path);
    }

    public String local(String portable) {
        return renamed(portable, PackFile::path, PackFile::origin);
    }

    private String renamed(String place, Function<PackFile, String> from, Function<PackFile, String> to) {
        String name = place.substring(0, Math.max(0, place.lastIndexOf(':')));
        for (PackFile file : source.files()) {
            if (from.apply(file).equals(name)) {
                return to.apply(file) + place.substring(name.length());
            }
        }
        return place;
    }

    public Map<String, String> portable(Map<String, String> places) {
        Map<String, String> portable = new LinkedHashMap<>(places);
        portable.replaceAll((what, place) -> portable(place));
        return portable;
    }

    public Map<String, String> local(Node portable) {
        Map<String, String> places = new LinkedHashMap<>();
        portable.entries().forEach((what, place) -> places.put(what, local(place.text())));
        return places;
    }
}
