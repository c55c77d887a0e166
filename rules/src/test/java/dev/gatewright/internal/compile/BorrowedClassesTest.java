package dev.gatewright.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.PackSource;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BorrowedClassesTest {
    private static final String RESULT = "gates.test_evidence.Result";
    private static final String HOLDS_A_RESULT = "gates.test_evidence.DeclaredRun";

    @Test
    void an_unchanged_class_is_the_built_in_one() throws ClassNotFoundException {
        ClassLoader classes = loaderOf(Map.of(RESULT, builtIn(RESULT), HOLDS_A_RESULT, builtIn(HOLDS_A_RESULT)));

        assertThat(classes.loadClass(HOLDS_A_RESULT)).isSameAs(Class.forName(HOLDS_A_RESULT));
    }

    @Test
    void a_class_that_names_a_changed_one_is_not_borrowed() throws ClassNotFoundException {
        byte[] changed = builtIn(HOLDS_A_RESULT);
        ClassLoader classes = loaderOf(Map.of(RESULT, changed, HOLDS_A_RESULT, builtIn(HOLDS_A_RESULT)));

        assertThat(classes.loadClass(HOLDS_A_RESULT).getClassLoader()).isSameAs(classes);
    }

    @Test
    void a_gate_that_is_compiled_alone_comes_out_as_it_did_with_all_the_others() {
        PackSource source = BuiltInPack.source();
        String path = "shadowing/shadowing.drl";
        PackCompiler.Build build = PackCompiler.build(
                source.with(path, source.file(path).text() + "// edited"), pack -> Reuse.find(pack, null));

        assertThat(build.compiled()).extracting(CompiledGate::id).containsExactly("shadowing");
        assertThat(build.manifest().rules())
                .isEqualTo(BuiltInPack.load().manifest().rules());
        // Drools names a rule's unnamed patterns at random.
        assertThat(build.pack().classes().entrySet())
                .filteredOn(type -> type.getValue().length > 0)
                .extracting(Map.Entry::getKey)
                .allMatch(name -> name.matches("gates\\.shadowing\\..*RuleMethods\\d"));
    }

    private static ClassLoader loaderOf(Map<String, byte[]> classes) {
        CompiledPack pack = new CompiledPack(BuiltInPack.load().manifest(), BorrowedClasses.borrow(classes));
        return pack.load(BuiltInPack.source()).classes();
    }

    private static byte[] builtIn(String name) {
        return BuiltInPack.classFile(name).orElseThrow();
    }
}
