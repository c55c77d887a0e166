package dev.gatewright.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.CompiledPack;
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

    private static ClassLoader loaderOf(Map<String, byte[]> classes) {
        CompiledPack pack = new CompiledPack(BuiltInPack.load().manifest(), BorrowedClasses.borrow(classes));
        return pack.load(BuiltInPack.source()).classes();
    }

    private static byte[] builtIn(String name) {
        return BuiltInPack.classFile(name).orElseThrow();
    }
}
