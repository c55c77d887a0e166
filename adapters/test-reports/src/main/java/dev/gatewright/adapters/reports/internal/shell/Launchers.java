package dev.gatewright.adapters.reports.internal.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off the programs that only start another, such as {@code timeout 60}, {@code uv run} and {@code python -m}. */
final class Launchers {
    private static final Pattern ASSIGNMENT = Pattern.compile("([A-Za-z_]\\w*)=(.*)", Pattern.DOTALL);
    private static final Pattern PYTHON = Pattern.compile("(python|pypy)[\\d.]*|py");
    private static final Set<String> CHANGES_FOLDER = Set.of("--directory", "--cwd", "--chdir", "--dir", "--prefix");
    private static final Set<String> PACKAGE_MANAGERS = Set.of("npm", "pnpm", "yarn", "bun");
    private static final String UV =
            "--with --with-requirements --python -p --extra --group --package --project --env-file --from";

    /** Each launcher, with those of its options that take a value. */
    private static final Map<String, String> LAUNCHERS = Map.ofEntries(
            Map.entry("env", "-u --unset"),
            Map.entry("cross-env", ""),
            Map.entry("time", "-f -o"),
            Map.entry("timeout", "-s --signal -k --kill-after"),
            Map.entry("gtimeout", "-s --signal -k --kill-after"),
            Map.entry("nice", "-n"),
            Map.entry("nohup", ""),
            Map.entry("exec", ""),
            Map.entry("sudo", "-u -g"),
            Map.entry("stdbuf", "-i -o -e"),
            Map.entry("xvfb-run", "-s -n"),
            Map.entry("uv run", UV),
            Map.entry("uvx", UV),
            Map.entry("poetry run", ""),
            Map.entry("pipenv run", ""),
            Map.entry("pdm run", ""),
            Map.entry("conda run", "-n --name -p --prefix"),
            Map.entry("micromamba run", "-n --name -p --prefix"),
            Map.entry("coverage run", "--source --rcfile --include --omit --data-file"),
            Map.entry("npx", "-p --package"),
            Map.entry("bunx", ""),
            Map.entry("npm exec", "--package"),
            Map.entry("pnpm exec", ""),
            Map.entry("pnpm dlx", ""),
            Map.entry("yarn exec", ""),
            Map.entry("bundle exec", ""),
            Map.entry("mise exec", ""),
            Map.entry("mise x", ""),
            Map.entry("python", "-W -X"));

    final Map<String, String> environment = new HashMap<>();
    List<String> words;
    Folder folder;

    Launchers(List<String> words, Folder folder) {
        this.words = List.copyOf(words);
        this.folder = folder;
        boolean shorter = true;
        while (shorter && this.words.size() > 1) {
            shorter = takeAssignment() || takeLauncher();
        }
        this.words = respelled(this.words);
    }

    private boolean takeAssignment() {
        Matcher assignment = ASSIGNMENT.matcher(words.get(0));
        if (!assignment.matches()) {
            return false;
        }
        environment.put(assignment.group(1), assignment.group(2));
        words = words.subList(1, words.size());
        return true;
    }

    private boolean takeLauncher() {
        String program =
                PYTHON.matcher(Command.nameOf(words.get(0))).matches() ? "python" : Command.nameOf(words.get(0));
        boolean twoWords = !LAUNCHERS.containsKey(program);
        String options = LAUNCHERS.get(twoWords ? program + " " + words.get(1) : program);
        if (options == null) {
            return false;
        }
        List<String> valued = List.of(options.split(" "));
        int at = twoWords ? 2 : 1;
        while (at < words.size() - 1 && words.get(at).startsWith("-")) {
            String option = words.get(at++);
            if (program.equals("python") && (option.equals("-c") || option.equals("-"))) {
                return false;
            }
            if (valued.contains(option)) {
                at++;
            } else if (CHANGES_FOLDER.contains(option)) {
                folder = folder.enter(words.get(at++));
            }
        }
        at += program.endsWith("timeout") ? 1 : 0;
        if (at >= words.size() || words.get(at).startsWith("-")) {
            return false;
        }
        words = words.subList(at, words.size());
        return true;
    }

    /** One spelling for a task: {@code npm t} and {@code npm run -s test} are {@code npm test}. */
    private List<String> respelled(List<String> given) {
        List<String> task = new ArrayList<>(given);
        if (task.size() < 2) {
            return task;
        }
        String program = Command.nameOf(task.get(0));
        if (PACKAGE_MANAGERS.contains(program)) {
            task.removeAll(List.of("-s", "--silent"));
            if (task.size() > 3
                    && (CHANGES_FOLDER.contains(task.get(1)) || task.get(1).equals("-C"))) {
                folder = folder.enter(task.get(2));
                task.subList(1, 3).clear();
            }
            // `bun test` is a runner of its own, and not the script of that name.
            if (task.size() > 2 && !program.equals("bun") && task.get(1).matches("run(-script)?")) {
                task.remove(1);
            }
            if (task.size() > 1 && task.get(1).matches("jest|vitest")) {
                task.remove(0);
            } else if (task.size() > 1 && task.get(1).equals("t")) {
                task.set(1, "test");
            }
        } else if (program.equals("mise") && task.get(1).equals("r")) {
            task.set(1, "run");
        } else if (program.equals("mise") && task.get(1).startsWith("test")) {
            task.add(1, "run");
        }
        return task;
    }
}
