package dev.gatewright.adapters.reports.internal.scope;

import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.shell.Folder;
import dev.gatewright.adapters.reports.internal.summaries.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The command line of {@code go test}, and how the packages that it prints relate to it. */
public final class GoCommands {
    private static final String VALUED = """
            -run -skip -tags -count -timeout -parallel -p -cpu -bench -benchtime -fuzz -fuzztime -list -o -C -exec -vet
            -shuffle -mod -modfile -ldflags -gcflags -covermode -coverpkg -coverprofile -cpuprofile -memprofile -trace
            -outputdir -format -f -junitfile -jsonfile""";
    /** Marks a folder's own package, without those beneath it. */
    private static final String ALONE = "::package";

    private static final Pattern FLAG_START = Pattern.compile("^--?(test\\.)?");

    private GoCommands() {}

    static @Nullable Selection test(Command command) {
        List<String> words = new ArrayList<>(
                List.of(command.environment().getOrDefault("GOFLAGS", "-v").split(" +")));
        command.arguments().stream()
                .map(word -> FLAG_START.matcher(word).replaceFirst("-"))
                .takeWhile(word -> !word.equals("-args"))
                .forEach(words::add);
        Arguments arguments = new Arguments(words, Arguments.Style.WHOLE, VALUED);
        List<String> packages = new ArrayList<>(arguments.operands());
        boolean direct = command.program().equals("go");
        if (direct && (packages.isEmpty() || !packages.remove(0).equals("test"))) {
            return null;
        }
        if (packages.isEmpty()) {
            packages.add(direct ? "." : "./...");
        }
        Folder folder = command.folder().enter(arguments.last("-C").orElse("."));
        packages.replaceAll(pattern -> place(pattern, folder));
        return Selection.of(
                Runner.GO,
                !arguments.has("-c -list -n -h -help"),
                arguments.exclusions("-skip -short"),
                Filter.places(packages, folder),
                Filter.patterns(arguments.last("-run").stream().toList()),
                new Filter(Filter.Kind.EXTRAS, "tags", arguments.items("-tags")));
    }

    private static String place(String pattern, Folder folder) {
        if (pattern.endsWith("...")) {
            return folder.resolve(pattern.substring(0, pattern.length() - "...".length()));
        }
        return pattern.endsWith(".go")
                ? folder.resolve(pattern + "/..") + ALONE + "::" + pattern.substring(pattern.lastIndexOf('/') + 1)
                : folder.resolve(pattern) + ALONE;
    }

    /** Whether the package with this import path may be among those selected. */
    public static boolean maySelect(Selection selection, String importPath) {
        return selection.places().stream()
                .anyMatch(place -> place.startsWith(".")
                        || (importPath + ALONE).endsWith("/" + place)
                        || (importPath + "/").contains("/" + place + "/"));
    }

    /** {@code ./x/...} as {@code ./x}, where the output shows that there is no package beneath it. */
    public static Selection asListed(Selection selection, List<String> importPaths) {
        List<String> places = selection.places();
        boolean alone = places.size() == 1
                && importPaths.size() == 1
                && importPaths.get(0).endsWith("/" + places.get(0));
        return alone ? selection.in(List.of(places.get(0) + ALONE)) : selection;
    }
}
