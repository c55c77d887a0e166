package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.language.FunctionHead;
import dev.gatewright.internal.language.PlainFile;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.GateSpec;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.FunctionDescr;

/** The functions of format 2, and how one gate comes to call another's. */
record Functions(ParsedPack pack) {
    /** {@code spelling} rewrites each type. */
    static Export signatureOf(FunctionDescr function, UnaryOperator<String> spelling, String about) {
        List<String> parameters = IntStream.range(
                        0, function.getParameterNames().size())
                .mapToObj(index -> function.getParameterNames().get(index) + ": "
                        + spelling.apply(function.getParameterTypes().get(index)))
                .toList();
        String result = Objects.requireNonNullElse(function.getReturnType(), "void");
        return new Export(Export.Kind.FUNCTION, function.getName(), parameters, spelling.apply(result), about);
    }

    /** A function that owns or is exported is known by its name alone. */
    static FunctionDescr theOne(FunctionHead head, List<RuleFile> gate) {
        List<FunctionDescr> named = named(head.name(), gate);
        if (named.size() > 1) {
            throw new RulesException(
                    head.place(), "the gate has two functions named `" + head.name() + "`", "rename one");
        }
        return named.get(0);
    }

    /** Drools keeps a function within its package, so the caller's gate gets one of the same name that passes the call on. */
    void link(RuleFile file) {
        for (PlainFile.Call call : file.plain().calls()) {
            if (call.gate().equals(file.gate())) {
                continue;
            }
            FunctionDescr forwarding = forwarding(call, file.gate());
            List<FunctionDescr> present = named(call.name(), pack.filesOf(file.gate()));
            if (present.isEmpty()) {
                file.descr().addFunction(forwarding);
            } else if (!present.get(0).getBody().equals(forwarding.getBody())) {
                throw new RulesException(
                        call.place(),
                        "this gate already has a function named `" + call.name() + "`",
                        "rename that one");
            }
        }
    }

    private FunctionDescr forwarding(PlainFile.Call call, String caller) {
        Export target = Stream.ofNullable(pack.interfaces().get(call.gate()))
                .flatMap(gate -> gate.functions().stream())
                .filter(function -> function.name().equals(call.name()))
                .findFirst()
                .orElseThrow(() -> new RulesException(
                        call.place(),
                        "the gate `" + call.gate() + "` has no function `" + call.name() + "`",
                        "check its name"));
        FunctionDescr copy = new FunctionDescr(target.name(), target.result());
        for (String parameter : target.members()) {
            String[] nameAndType = parameter.split(": ", 2);
            copy.addParameter(nameAndType[1], nameAndType[0]);
        }
        copy.setBody((target.result().equals("void") ? "" : "return ") + CodeGenerator.classOfFunctions(call.gate())
                + "." + call.name() + "(" + String.join(", ", copy.getParameterNames()) + ");");
        copy.setNamespace(GateSpec.packageOf(caller));
        return copy;
    }

    private static List<FunctionDescr> named(String name, List<RuleFile> gate) {
        return gate.stream()
                .flatMap(file -> file.descr().getFunctions().stream())
                .filter(function -> function.getName().equals(name))
                .toList();
    }
}
