package dev.gatewright.adapters.workspace;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What tools and editors drop into a project as they run, and so says nothing about the work. */
final class Caches {
    private static final Set<String> NAMES = Set.of(
            "__pycache__",
            ".pytest_cache",
            ".mypy_cache",
            ".ruff_cache",
            ".hypothesis",
            ".tox",
            ".nox",
            ".venv",
            ".coverage",
            "htmlcov",
            "node_modules",
            ".nyc_output",
            ".eslintcache",
            ".turbo",
            ".gradle",
            ".kotlin",
            ".jqwik-database",
            ".phpunit.cache",
            ".phpunit.result.cache",
            ".rspec_status",
            ".dart_tool",
            ".DS_Store");
    private static final List<String> SUFFIXES =
            List.of(".pyc", ".pyo", ".egg-info", ".tsbuildinfo", ".swp", ".swo", "~", ".bak", ".orig");

    /** Names that a source folder may have too, and the build files that show one to be a tool's. */
    private static final Map<String, List<String>> BESIDE = Map.of(
            "target", List.of("pom.xml", "Cargo.toml", "build.sbt", "project.clj"),
            "build", List.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"),
            "_build", List.of("mix.exs", "dune-project", "rebar.config"),
            ".build", List.of("Package.swift"));

    /** Files that a tool puts into a folder of its own, whatever that is called. */
    private static final List<String> INSIDE =
            List.of("CACHEDIR.TAG", "pyvenv.cfg", "project.assets.json", "lcov-report", ".last-run.json");

    private Caches() {}

    static boolean isBookkeeping(String name) {
        return name.equals(".git") || name.equals(".gatewright");
    }

    static boolean isNamedAsOne(String name) {
        for (String suffix : SUFFIXES) {
            if (name.endsWith(suffix)) {
                return true;
            }
        }
        return NAMES.contains(name);
    }

    static boolean isMarkedAsOne(Entry entry) {
        return entry.isFolder()
                && (BESIDE.getOrDefault(entry.name(), List.of()).stream()
                                .anyMatch(name -> Files.exists(entry.file().resolveSibling(name)))
                        || INSIDE.stream()
                                .anyMatch(name -> Files.exists(entry.file().resolve(name))));
    }
}
