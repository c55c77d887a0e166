package dev.gatewright.adapters.commands.internal.runners;

import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** One part of a runner's description: the built-in file's, and over it the project's. Lists add up, and values replace. */
record Layers(List<Layer> layers) {
    /** {@code trusted} is true for a built-in file, whose patterns our own tests check. */
    record Layer(Node node, boolean trusted) {}

    Layers get(String key) {
        return new Layers(layers.stream()
                .map(layer -> new Layer(layer.node().get(key), layer.trusted()))
                .filter(layer -> !layer.node().isAbsent())
                .toList());
    }

    Layers only(Collection<String> keys) {
        layers.forEach(layer -> layer.node().only(keys));
        return this;
    }

    List<String> keys() {
        return layers.stream()
                .flatMap(layer -> layer.node().entries().keySet().stream())
                .distinct()
                .toList();
    }

    Optional<Node> last() {
        return layers.stream().map(Layer::node).reduce((below, above) -> above);
    }

    /** The items of all the lists. A single value is a list of one. */
    List<Layer> items() {
        return layers.stream()
                .flatMap(layer -> layer.node().isList()
                        ? layer.node().items().stream().map(item -> new Layer(item, layer.trusted()))
                        : Stream.of(layer))
                .toList();
    }

    List<String> texts() {
        return items().stream().map(item -> item.node().text()).toList();
    }

    String text(String fallback) {
        return last().map(Node::text).orElse(fallback);
    }

    boolean flag() {
        return last().map(Node::flag).orElse(false);
    }

    <E extends Enum<E>> E choice(E[] constants, E fallback) {
        return last().map(node -> named(node, constants)).orElse(fallback);
    }

    static <E extends Enum<E>> E named(Node node, E[] constants) {
        return Stream.of(constants)
                .filter(constant -> Spelling.squash(constant.name()).equals(Spelling.squash(node.text())))
                .findFirst()
                .orElseThrow(() -> node.error(
                        Spelling.quote(node.text()) + " is not a choice here",
                        Spelling.suggest(node.text(), keysOf(constants))));
    }

    static List<String> keysOf(Enum<?>[] constants) {
        return Stream.of(constants).map(Layers::keyOf).toList();
    }

    static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
