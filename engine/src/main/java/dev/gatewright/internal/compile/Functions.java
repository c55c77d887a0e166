package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.guard.Claim;
import dev.gatewright.internal.language.FunctionHead;
import dev.gatewright.internal.language.PlainFile;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.GateSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.drools.drl.ast.descr.FunctionDescr;

/** The functions of format 2: what they own and export, and how one gate comes to call another's. */
record Functions(ParsedPack pack) {
    private static final Pattern TYPE_NAME = Pattern.compile("(?<![\\w.])[A-Z]\\w*");

    void read(RuleFile file) {
        for (FunctionHead head : file.plain().functions()) {
            List<FunctionDescr> named = named(file.gate(), head.name());
            if (named.size() > 1) {
                throw new RulesException(
                        head.place(), "the gate has two functions named `" + head.name() + "`", "rename one");
            }
            FunctionDescr function = named.get(0);
            head.owns()
                    .forEach(field ->
                            pack.claims().add(Claim.ofFunction(field, file.gate(), head.name(), head.place())));
            if (head.exported()) {
                List<String> parameters = IntStream.range(
                                0, function.getParameterNames().size())
                        .mapToObj(index -> function.getParameterNames().get(index) + ": "
                                + function.getParameterTypes().get(index))
                        .toList();
                pack.exports()
                        .add(
                                file.gate(),
                                new Export(
                                        Export.Kind.FUNCTION,
                                        head.name(),
                                        parameters,
                                        resultOf(function),
                                        head.about()));
            }
        }
    }

    /** Drools keeps a function within its package, so the caller's gate gets one of the same name that passes the call on. */
    void link(RuleFile file) {
        for (PlainFile.Call call : file.plain().calls()) {
            if (call.gate().equals(file.gate())) {
                continue;
            }
            FunctionDescr target = named(call.gate(), call.name()).stream()
                    .findFirst()
                    .orElseThrow(() -> new RulesException(
                            call.place(),
                            "the gate `" + call.gate() + "` has no function `" + call.name() + "`",
                            "check its name"));
            String body =
                    (resultOf(target).equals("void") ? "" : "return ") + CodeGenerator.classOfFunctions(call.gate())
                            + "." + call.name() + "(" + String.join(", ", target.getParameterNames()) + ");";
            List<FunctionDescr> present = named(file.gate(), call.name());
            if (present.isEmpty()) {
                file.descr().addFunction(forwarding(target, body, call.gate(), file));
            } else if (!present.get(0).getBody().equals(body)) {
                throw new RulesException(
                        call.place(),
                        "this gate already has a function named `" + call.name() + "`",
                        "rename that one");
            }
        }
    }

    private FunctionDescr forwarding(FunctionDescr target, String body, String owner, RuleFile file) {
        FunctionDescr copy = new FunctionDescr(target.getName(), inFull(resultOf(target), owner));
        for (int index = 0; index < target.getParameterNames().size(); index++) {
            copy.addParameter(
                    inFull(target.getParameterTypes().get(index), owner),
                    target.getParameterNames().get(index));
        }
        copy.setBody(body);
        copy.setNamespace(GateSpec.packageOf(file.gate()));
        return copy;
    }

    /** With each name that only its own gate can resolve written out. */
    private String inFull(String type, String gate) {
        Map<String, String> known = new HashMap<>();
        for (RuleFile file : pack.filesOf(gate)) {
            file.descr()
                    .getImports()
                    .forEach(imported -> known.put(Names.simple(imported.getTarget()), imported.getTarget()));
            file.declared().forEach(name -> known.put(name, GateSpec.packageOf(gate) + "." + name));
        }
        return TYPE_NAME.matcher(type).replaceAll(name -> known.getOrDefault(name.group(), name.group()));
    }

    private List<FunctionDescr> named(String gate, String name) {
        return pack.filesOf(gate).stream()
                .flatMap(file -> file.descr().getFunctions().stream())
                .filter(function -> function.getName().equals(name))
                .toList();
    }

    private static String resultOf(FunctionDescr function) {
        return Objects.requireNonNullElse(function.getReturnType(), "void");
    }
}
