package dev.gatewright.adapters.commands.internal.shell;

import dev.gatewright.adapters.commands.Folder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes off the programs that only start another, such as {@code timeout 60}, {@code uv run} and {@code python -m}. */
final class Launchers {
    private static final Pattern PYTHON = Pattern.compile("(python|pypy)[\\d.]*|py");
    private static final Set<String> CHANGES_FOLDER = Set.of("--directory", "--cwd", "--chdir", "--dir", "--prefix");
    private static final Set<String> PACKAGE_MANAGERS = Set.of("npm", "pnpm", "yarn", "bun");
    private static final String UV =
            "--with --with-requirements --python -p --extra --group --package --project --env-file --from";

    private static final String CONTAINER =
            "-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish"
                    + " --name --network --platform --entrypoint --index -m --memory --cpus -c --container -n --namespace";
    private static final Pattern COMPOSE = Pattern.compile("(docker|podman)[ -]compose");
    private static final Set<String> COMPOSE_OPTIONS =
            Set.of("-f", "--file", "-p", "--project-name", "--profile", "--env-file", "--project-directory");
    private static final String OWN_RUN = "gatewright run";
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
            Map.entry("yarn dlx", ""),
            Map.entry("bun x", ""),
            Map.entry("pixi run", "-e --environment"),
            Map.entry("rye run", ""),
            Map.entry("composer exec", ""),
            Map.entry("nyc", "-r --reporter"),
            Map.entry("c8", "-r --reporter"),
            Map.entry("dotenv", "-e -c -v"),
            Map.entry("xcrun", "--sdk"),
            Map.entry("php", "-d -c"),
            Map.entry("container exec", CONTAINER),
            Map.entry("container run", CONTAINER),
            Map.entry(OWN_RUN, "--as --suite --purpose --scope --drive --report --journal --config"),
            Map.entry("python", "-W -X"));

    Launch launch;
    List<String> words;
    Folder folder;

    Launchers(List<String> words, Folder folder, Launch launch) {
        this.launch = launch;
        this.words = List.copyOf(words);
        this.folder = folder;
        boolean shorter = true;
        while (shorter && this.words.size() > 1) {
            shorter = takeAssignment() || takeLauncher();
        }
        this.words = respelled(this.words);
    }

    private boolean takeAssignment() {
        if (!Launch.isAssignment(words.get(0))) {
            return false;
        }
        launch = launch.assigning(words.get(0));
        words = words.subList(1, words.size());
        return true;
    }

    private boolean takeLauncher() {
        List<String> call = asContainer(words);
        String name = Command.nameOf(call.get(0));
        String program = PYTHON.matcher(name).matches() ? "python" : name;
        boolean twoWords = !LAUNCHERS.containsKey(program);
        String launcher = twoWords ? program + " " + call.get(1) : program;
        String options = LAUNCHERS.get(launcher);
        if (options == null) {
            return false;
        }
        List<String> valued = List.of(options.split(" "));
        int at = twoWords ? 2 : 1;
        while (at < call.size() - 1 && call.get(at).startsWith("-")) {
            String[] option = call.get(at++).split("=", 2);
            if (program.equals("python") && (option[0].equals("-c") || option[0].equals("-"))) {
                return false;
            }
            if (valued.contains(option[0]) || CHANGES_FOLDER.contains(option[0])) {
                take(launcher, option[0], option.length > 1 ? option[1] : call.get(at++));
            }
        }
        if (program.equals("container") && at < call.size() - 1) {
            launch = launch.inside(call.get(at++));
            at += call.get(at).equals("--") ? 1 : 0;
        }
        if (launcher.equals(OWN_RUN)) {
            launch = launch.labelled(OWN_RUN, "");
        }
        at += program.endsWith("timeout") ? 1 : 0;
        if (at >= call.size() || call.get(at).startsWith("-")) {
            return false;
        }
        words = call.subList(at, call.size());
        return true;
    }

    private void take(String launcher, String option, String value) {
        if (launcher.equals(OWN_RUN)) {
            launch = launch.labelled(option, value);
        } else if (launcher.startsWith("container ") && option.matches("-e|--env")) {
            launch = launch.assigning(value);
        } else if (CHANGES_FOLDER.contains(option) && !launcher.matches("(conda|micromamba) run")) {
            folder = folder.enter(value);
        }
    }

    /** One spelling for Docker, Podman, Compose and kubectl: {@code container exec …}. */
    private static List<String> asContainer(List<String> call) {
        String program = Command.nameOf(call.get(0));
        if (!program.startsWith("docker") && !program.startsWith("podman") && !program.equals("kubectl")) {
            return call;
        }
        int at = COMPOSE.matcher(program + " " + call.get(1)).matches() ? 2 : 1;
        while (at < call.size() && COMPOSE_OPTIONS.contains(call.get(at))) {
            at += 2;
        }
        return at < call.size()
                ? Stream.concat(Stream.of("container"), call.stream().skip(at)).toList()
                : call;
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
            if (task.size() > 2 && task.get(1).matches("workspaces?")) {
                task.set(1, "--" + task.get(1));
                task.remove("foreach");
            }
            // `bun test` is a runner of its own, and not the script of that name.
            if (task.size() > 2 && !program.equals("bun") && task.get(1).matches("run(-script)?")) {
                task.remove(1);
            }
            if (task.size() > 1 && task.get(1).equals("t")) {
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
