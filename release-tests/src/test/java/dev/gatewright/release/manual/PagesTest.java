package dev.gatewright.release.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.release.Folders;
import dev.gatewright.release.InProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;

/** What can be held against the manual without running it. */
class PagesTest {
    private static final Path DOCS = Folders.CHECKOUT.resolve("docs");
    private static final Pattern CALL = Pattern.compile("(?m)(?:^|[|&(] ?)(?:\\./)?gatewright ([^|&;>)#\n]*)");
    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

    static List<Page> pages() throws IOException {
        return Page.all();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void every_link_and_anchor_resolves(Page page) {
        assertThat(brokenLinks(page)).as("%s", page).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void every_command_that_is_not_run_still_parses(Page page) {
        assertThat(refusedCommands(page)).as("%s", page).isEmpty();
    }

    @Test
    void the_page_of_commands_lists_them_all() {
        List<String> commands = InProcess.commands()
                .filter(command -> command.subcommands().isEmpty())
                .map(command -> command.qualifiedName().substring("gatewright ".length()))
                .toList();

        assertThat(codeIn("commands.md")).containsAll(commands);
    }

    @Test
    void the_index_of_adapters_lists_every_format() {
        assertThat(codeIn("adapters/README.md")).containsAll(InProcess.formats());
    }

    @Test
    void a_wrong_link_or_command_is_noticed() {
        Page page = Page.of(DOCS.resolve("new.md"), """
                [a](gone.md) [b](commands.md#gone) [c](commands.md#--each) `gatewright chek` `gatewright waive`
                ```sh
                gatewright run -- pytest -k 'a b'   # fine
                true | gatewright check \\
                    --strict
                ```
                """);

        assertThat(brokenLinks(page)).containsExactly("gone.md", "commands.md#gone");
        assertThat(refusedCommands(page))
                .satisfiesExactly(
                        first -> assertThat(first).contains("--strict"),
                        second -> assertThat(second).contains("chek"));
    }

    @Test
    void shown_output_may_differ_only_at_its_gaps() {
        Example example = Example.in("$ run\nid ….\n…\nend\n").get(0);

        assertThat(List.of("id 7.\nend\n", "id 7.\na\nb\nend")).allMatch(example::matches);
        assertThat(List.of("", "id 7\n.\nend", "id 7!\nend", "id 7.\nend\nmore"))
                .noneMatch(example::matches);
    }

    private static Stream<String> codeIn(String page) {
        return Page.read(DOCS.resolve(page)).nodes(Code.class).stream().map(Code::getLiteral);
    }

    private static List<String> brokenLinks(Page page) {
        return Stream.concat(
                        page.nodes(Link.class).stream().map(Link::getDestination),
                        page.nodes(Image.class).stream().map(Image::getDestination))
                .filter(link -> !link.contains("://") && !resolves(link, page))
                .toList();
    }

    private static boolean resolves(String link, Page from) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? from.file() : from.file().resolveSibling(parts[0]);
        return (parts.length == 2 && Page.isPage(target))
                ? Page.read(target).anchors().contains(parts[1])
                : Files.exists(target);
    }

    private static List<String> refusedCommands(Page page) {
        List<String> refused = new ArrayList<>();
        page.nodes(FencedCodeBlock.class).stream()
                .filter(block -> "sh".equals(block.getInfo()))
                .flatMap(block -> refusals(block.getLiteral().replace("\\\n", " ")))
                .forEach(refusal -> refused.add(refusal.getMessage()));
        // A sentence may name a command without its arguments.
        page.nodes(Code.class).stream()
                .flatMap(code -> refusals(code.getLiteral().replaceAll(" \\[.*", "")))
                .filter(refusal -> !(refusal instanceof MissingParameterException))
                .forEach(refusal -> refused.add(refusal.getMessage()));
        return refused;
    }

    private static Stream<ParameterException> refusals(String script) {
        return CALL.matcher(script).results().mapMulti((call, refusals) -> {
            try {
                InProcess.parser()
                        .parseArgs(WORD.matcher(call.group(1))
                                .results()
                                .map(word -> word.group().replaceAll("['\"]", ""))
                                .toArray(String[]::new));
            } catch (ParameterException refusal) {
                refusals.accept(refusal);
            }
        });
    }
}
