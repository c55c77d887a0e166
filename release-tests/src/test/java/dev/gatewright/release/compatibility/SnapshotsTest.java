package dev.gatewright.release.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.FactType;
import dev.gatewright.input.Input;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.release.Folders;
import dev.gatewright.release.InProcess;
import dev.gatewright.text.Node;
import dev.gatewright.text.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Holds the product to the files in {@code snapshots/}. */
class SnapshotsTest {
    @Test
    void the_java_api_is_kept() throws IOException {
        List<String> api = JavaApi.lines();

        assertThat(api)
                .as("no signature names what is not API")
                .filteredOn(line -> !line.startsWith("json.GatewrightModule: is a com.fasterxml.jackson."))
                .noneMatch(line -> line.matches(".*\\b(internal|org|com)\\..*"));
        hold("java-api.txt", api);
    }

    @Test
    void what_rule_files_rely_on_is_kept() throws Exception {
        List<String> lines = new ArrayList<>(RuleApi.of(BuiltInPack.load()));
        lines.addAll(RuleApi.of(BuiltInPack.loadSide("stop")));
        FactType.builtIn().forEach(type -> lines.addAll(RuleApi.of(type)));
        lines.addAll(RuleApi.sentences("sentence ", "rules/gates/format-1.dsl"));
        lines.addAll(RuleApi.sentences("sentence of format 2 ", "rules/gates/vocabulary.dsl"));
        lines.addAll(RuleApi.sentences(
                "sentence of format 2 ", "engine/src/main/resources/dev/gatewright/internal/language/common.dsl"));
        // Format 1 promised every conclusion. Those that are new since then are private, or promised as exports.
        List<String> promised = Files.readAllLines(Path.of("snapshots", "rules.txt"));
        for (Pack pack : List.of(ForFormatOne.GATES, ForFormatOne.STOP)) {
            RuleApi.conclusions(pack).stream().filter(promised::contains).forEach(lines::add);
        }

        hold("rules.txt", lines);
    }

    @Test
    void the_commands_are_kept() throws IOException {
        List<String> lines = new ArrayList<>();
        InProcess.commands().forEach(command -> {
            String name = command.qualifiedName();
            lines.add(name);
            command.args().forEach(argument -> describe(argument).forEach(line -> lines.add(name + " " + line)));
        });
        InProcess.formats().forEach(format -> lines.add("gatewright check --from: may be " + format));

        hold("commands.txt", lines);
    }

    /** From the OpenAPI file, which the server's own tests hold to its routes and answers. */
    @Test
    void the_routes_are_kept() throws IOException {
        Path file = Folders.CHECKOUT.resolve("toolkit/server/src/main/resources/dev/gatewright/server/openapi.yaml");
        Node openApi = Yaml.read(file.toString(), Input.of(file).text());
        List<String> lines = new ArrayList<>();
        openApi.get("paths")
                .entries()
                .forEach((path, item) -> item.entries().forEach((method, operation) -> {
                    String route = method.toUpperCase(Locale.ROOT) + " " + path;
                    operation
                            .get("responses")
                            .entries()
                            .keySet()
                            .forEach(status -> lines.add(route + " answers " + status));
                    for (Node parameter : operation.get("parameters").items()) {
                        String takes = route + " takes " + parameter.get("name").text();
                        describe(
                                parameter.has("required") ? takes + " (required)" : takes,
                                parameter.get("schema"),
                                lines);
                    }
                }));
        openApi.get("components")
                .get("schemas")
                .entries()
                .forEach((name, schema) -> describe("schema " + name, schema, lines));

        hold("routes.txt", lines);
    }

    @Test
    void an_addition_can_be_accepted_and_a_break_cannot(@TempDir Path folder) throws IOException {
        Snapshot snapshot = new Snapshot(Files.writeString(folder.resolve("promised.txt"), "b\n"));

        assertThatThrownBy(() -> snapshot.hold(List.of("a", "b"), false)).hasMessageContaining("-Dsnapshots.accept");
        assertThatThrownBy(() -> snapshot.hold(List.of("a"), true)).hasMessageContaining("Restore:\n  b");
        snapshot.hold(List.of("b", "a"), true);
        assertThat(snapshot.file()).hasContent("a\nb\n");
    }

    private static void hold(String name, List<String> lines) throws IOException {
        new Snapshot(Path.of("snapshots", name)).hold(lines, System.getProperty("snapshots.accept") != null);
    }

    private static List<String> describe(ArgSpec argument) {
        List<String> names =
                argument instanceof OptionSpec option ? List.of(option.names()) : List.of(argument.paramLabel());
        Object[] choices = argument.type().getEnumConstants();
        List<String> lines = new ArrayList<>();
        for (String name : names) {
            lines.add(name + ": takes " + argument.arity()
                    + (argument.isMultiValue() ? ", repeatable" : "")
                    + (argument.required() ? ", required" : ""));
            for (Object choice : choices == null ? new Object[0] : choices) {
                lines.add(name + ": may be " + choice.toString().toLowerCase(Locale.ROOT));
            }
        }
        return lines;
    }

    private static void describe(String name, Node schema, List<String> lines) {
        lines.add(schema.has("type") ? name + ": " + schema.get("type").plain() : name);
        schema.get("enum").items().forEach(choice -> lines.add(name + ": may be " + choice.plain()));
        schema.get("required").texts().forEach(key -> lines.add(name + ": always has " + key));
        schema.get("properties").entries().forEach((key, inner) -> describe(name + "." + key, inner, lines));
        if (schema.has("items")) {
            describe(name + "[]", schema.get("items"), lines);
        }
    }
}
