package dev.gatewright.internal.pack;

import dev.gatewright.text.Node;
import dev.gatewright.text.Yaml;
import java.util.List;

/**
 * What format 1 took for granted, and a gate of format 2 says in its gate.yaml.
 *
 * @param singleOwner the fields that no whole gate may own
 * @param unowned the fields that no built-in gate owned, and that an added gate was therefore free to own
 * @param factTypes the Java names of the built-in types, which are the only names that a conclusion could not have
 */
public record Format1(List<String> singleOwner, List<String> unowned, List<String> factTypes, List<LimitSpec> limits) {
    public static final Format1 TERMS = read(PackFile.resource(Format1.class, "format-1.yaml"));

    private static Format1 read(PackFile file) {
        Node yaml = Yaml.read(file.origin(), file.text());
        return new Format1(
                yaml.get("single_owner").texts(),
                yaml.get("unowned").texts(),
                yaml.get("fact_types").texts(),
                yaml.get("limits").items().stream().map(LimitSpec::read).toList());
    }
}
