package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.internal.shell.Command;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A task or script, such as {@code npm test} or {@code ./check.sh}.
 *
 * @param names the tasks asked for, or the script's name
 * @param folder where it runs
 * @param packages the packages that it runs in; none for the folder's own
 * @param everywhere whether it runs in every package beneath the folder
 * @param passedOn the arguments for what it starts
 * @param family the task runners that share its definition, such as those that read package.json
 */
public record Task(
        List<String> names,
        Folder folder,
        List<String> packages,
        boolean everywhere,
        List<String> passedOn,
        String family) {
    private static final Pattern TESTS = Pattern.compile(
            "(?:(?:unit|integration|e2e|run|all)[-_:]?)?(?:tests?|specs?)(?:[-_:.](?!.*(?:data|server|setup|build|clean|watch|lint|types?)).*)?");
    private static final Pattern BUILDS = Pattern.compile(
            "(?:build|compile|lint|type-?check|check[-_:]?types|tsc|types|vet|clippy|mypy)(?:[-_:](?!.*watch).*)?");
    /** By custom, these run all the tests that their runner finds. */
    private static final Pattern WHOLE = Pattern.compile(
            "(?:(?:run[-_]?)?tests?(?:[-_:](?:all|run|ci))?|spec|check|validate|verify|ci|all|commit|push)(?:\\.\\w++)?");

    Call.Role role() {
        if (names.stream().anyMatch(TESTS.asMatchPredicate())) {
            return Call.Role.TESTS;
        }
        return names.stream().anyMatch(BUILDS.asMatchPredicate()) ? Call.Role.BUILD : Call.Role.UNKNOWN;
    }

    boolean isWhole() {
        return names.stream().anyMatch(WHOLE.asMatchPredicate());
    }

    /** The same for each way to ask for it, whichever task runner and whichever of its own options are used. */
    Selection selection() {
        String place = packages.isEmpty() ? folder.path() + (everywhere ? "" : Places.ALONE) : ".";
        return new Selection(List.of(
                new Filter(Filter.Kind.EXACT, family, names),
                Filter.places(List.of(place), folder),
                packageFilter(),
                new Filter(
                        Filter.Kind.EXACT,
                        "arguments",
                        passedOn.isEmpty() ? List.of() : List.of(Command.line(passedOn)))));
    }

    Filter packageFilter() {
        return new Filter(Filter.Kind.PACKAGES, "workspace", packages);
    }
}
