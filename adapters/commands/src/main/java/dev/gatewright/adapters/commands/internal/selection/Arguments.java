package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.shell.Command;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** A program's arguments, told apart into options and operands. */
final class Arguments {
    /** One use of an option. The value is empty if it has none. */
    record Given(String option, String value) {
        String typed() {
            return Command.line(value.isEmpty() ? List.of(option) : List.of(option, value));
        }
    }

    private static final Pattern GO_FLAG = Pattern.compile("^--?(test\\.)?");

    private final Usage usage;
    private final Map<String, Usage.Option> valued = new HashMap<>();
    private final List<Given> options = new ArrayList<>();
    private final List<String> operands = new ArrayList<>();
    private final Deque<String> rest;

    /** {@code passesOn} says, from the operands so far and the next word, that the rest is for another program. */
    Arguments(List<String> words, Usage usage, BiPredicate<List<String>, String> passesOn) {
        this.usage = usage;
        this.rest = new ArrayDeque<>(words);
        usage.allOptions()
                .filter(Usage.Option::takesValue)
                .forEach(option -> option.spellings().forEach(spelling -> valued.put(spelling, option)));
        while (!rest.isEmpty() && !passesOn.test(operands, rest.getFirst())) {
            read(rest.removeFirst());
        }
    }

    private void read(String word) {
        if (!word.startsWith("-")) {
            // rustup's choice of a toolchain is no operand.
            if (!word.startsWith("+")) {
                operands.add(word);
            }
        } else if (!word.equals("--")) {
            switch (usage.style()) {
                case CLUSTERED -> {
                    if (word.startsWith("--") || valued.containsKey(word)) {
                        readWhole(word, "=");
                    } else {
                        readCluster(word);
                    }
                }
                case WHOLE -> readWhole(word, "=");
                case COLONS -> readWhole(word, "[:=]");
                case GO -> readWhole(GO_FLAG.matcher(word).replaceFirst("-"), "=");
                case MAVEN ->
                    readWhole(word.matches("-D|--define") ? "-D" + value() : word.replaceFirst("^-P(?=.)", "-P="), "=");
            }
        }
    }

    private void readWhole(String word, String separator) {
        String[] parts = word.split(separator, 2);
        Usage.Option known = valued.get(parts[0]);
        options.add(new Given(parts[0], parts.length > 1 ? parts[1] : known == null ? "" : value()));
        takeFurtherValues(parts[0]);
    }

    private void readCluster(String word) {
        for (int i = 1; i < word.length(); i++) {
            String option = "-" + word.charAt(i);
            if (valued.containsKey(option)) {
                String attached = word.substring(word.startsWith("=", i + 1) ? i + 2 : i + 1);
                options.add(new Given(option, attached.isEmpty() ? value() : attached));
                takeFurtherValues(option);
                return;
            }
            options.add(new Given(option, ""));
        }
    }

    private void takeFurtherValues(String option) {
        Usage.Option known = valued.get(option);
        while (known != null && known.takesSeveral() && hasValue()) {
            options.add(new Given(option, value()));
        }
    }

    private boolean hasValue() {
        return !rest.isEmpty() && !rest.getFirst().startsWith("-");
    }

    private String value() {
        return hasValue() ? rest.removeFirst() : "";
    }

    /** Takes the words that name the runner, such as {@code test} or {@code --test}, if they are all there. */
    boolean takeCall(List<String> words) {
        List<String> verbs =
                words.stream().filter(word -> !word.startsWith("-")).toList();
        boolean there = operands.size() >= verbs.size()
                && operands.subList(0, verbs.size()).equals(verbs)
                && words.stream().filter(word -> word.startsWith("-")).allMatch(this::has);
        if (there) {
            operands.subList(0, verbs.size()).clear();
        }
        return there;
    }

    List<String> operands() {
        return operands;
    }

    /** What is for another program. */
    List<String> passedOn() {
        return rest.stream().filter(word -> !word.equals("--")).toList();
    }

    boolean has(String spelling) {
        return options.stream().anyMatch(given -> given.option().equals(spelling));
    }

    /** Whether the runner behaves so in this call. A spelling without a dash is its first operand. */
    boolean has(Usage.Purpose purpose) {
        Usage.Options known = usage.options(purpose);
        return known.always()
                || given(known.each()).stream().anyMatch(given -> !given.value().equals("false"))
                || (!operands.isEmpty()
                        && known.each().stream()
                                .anyMatch(option -> option.spellings().contains(operands.get(0))));
    }

    /** Each use of the options, in the order typed. */
    List<Given> given(List<Usage.Option> known) {
        return options.stream()
                .filter(given ->
                        known.stream().anyMatch(option -> option.spellings().contains(given.option())))
                .toList();
    }

    List<String> values(List<Usage.Option> known) {
        return given(known).stream()
                .map(Given::value)
                .filter(value -> !value.isEmpty())
                .toList();
    }

    List<String> values(Usage.Purpose purpose) {
        return values(usage.options(purpose).each());
    }
}
