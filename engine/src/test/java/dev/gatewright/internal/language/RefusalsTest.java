package dev.gatewright.internal.language;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The mistakes that format 2 refuses, each at its line. In the tables, `~` is a line end. */
class RefusalsTest {
    private static final String GATE = "format: 2\nsummary: A gate.\napplies_to: [file]\n";
    private static final String REST = """

            declare A path : String end
            declare B path : String end
            rule "finds" @finding("seen") @effect("note") @remedy("None.") when Rollback() then findings.about("a"); end
            """;
    private static final String OTHER = """
            declare Hidden path : String end
            declare Shared @exported path : String end
            function boolean hidden() { return true; }
            @exported function boolean shared() { return true; }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            rule "a"~salience 1 when File() then end | 2 | the engine derives the order
            rule "a" when File($p : path)~not A() then insert(new A($p)); end | 2 | must wait for every `A`, but inserts one itself
            rule "a" when File($p : path)~not B() then insert(new A($p)); end rule "b" when A() then insert(new B("")); end | 2 | "b" (mine/mine.drl:2) inserts one from what this rule inserts
            rule "a" when~accumulate(A(); $n : count()) then insert(new A("")); end | 2 | must wait for every `A`
            rule "a" when~forall(A(path == "")) then insert(new A("")); end | 2 | must wait for every `A`
            rule "a" when~latest S() then insert(new S(1)); end declare S seq : long end | 2 | must wait for every `S`
            rule "a" when File() A() then end~rule "b" @otherwise when File() then insert(new A("")); end | 2 | comes after "a" (mine/mine.drl:1) in its chain
            ~rule "a" @otherwise when File() then end | 2 | no rule stands above this `@otherwise`
            rule "a" when File(path == "a") then end~rule "b" @otherwise when~Step() then end | 3 | one rule for each `File`
            rule "a" when File(path == "a") then end~rule "b" @otherwise when~not File() then end | 3 | must start with the fact or conclusion
            rule "a" when $f : File($p : path) then end~rule "b" @otherwise when File(path == "a") then end | 2 | "b" can never fire, since "a" (line 1) fits whenever it does
            rule "a" when File(path=="a") exists A() then end~rule "b" @otherwise when File(seq > 1, path == "a") B() exists A() then end | 2 | "b" can never fire
            rule "a" when File() then~A a = new A(""); insert(a); end | 2 | cannot see what this inserts
            rule "a" when File() then~List.of(1).forEach(drools::insert); end | 2 | cannot see what this inserts
            rule "a" when File() then~insert(new ArrayList()); end | 2 | `ArrayList` is no conclusion
            rule "a" when File() then~insert(new Shared("")); end | 2 | add `import gates.other.Shared;`
            function void f(org.drools.model.Drools d) {~d.insert(new A("")); } | 2 | a function inserts
            rule "a" when~Object() then end | 2 | no order can serve it
            rule "a" when~not latest File() then end | 2 | `latest` cannot stand inside `not`
            ~import gates.other.Hidden; | 2 | `other` does not export `Hidden`; use one of: Shared, shared
            rule "a" when~gates.other.Hidden() then end | 2 | does not export `Hidden`
            rule "a" when then~gates.other.hidden(); end | 2 | does not export `hidden`
            ~import gates.other.*; | 2 | a star would import what is private too
            ~import gates.shadowing.Thing; | 2 | pass your folder with --add-rules
            rule "a" when File() then~insert(new gates.other.Shared("")); end | 2 | only the gate `other` may insert `Shared`
            ~import gates.other.shared;~function boolean shared() { return false; } | 2 | already has a function named `shared`
            ~declare Leak @exported inner : A end | 2 | `Leak` is exported, but has the private `A` in it
            ~@exportd function void f() {} | 2 | did you mean `@exported`?
            ~@owns("File.bytes") function void f() {}~function void f(File file) {} | 2 | two functions named `f`
            rule "a" when $f : File() then~findings.about("a").because("{f.byts}"); end | 2 | did you mean `bytes`?
            rule "a" when $f : File() then~findings.about("a").because("{f.source}"); end | 2 | `source` is no field
            rule "a" when $f : File() then~findings.about("a").because("{f.exitCode}"); end | 2 | unknown name `exitCode`
            rule "a" when $file : File() then~findings.about("a").because("{fil.path}"); end | 2 | did you mean `$file`?
            rule "a" when $f : File() then~Texts.lower($f.pth); end | 2 | did you mean `path`?
            """)
    void it_is_refused_at_its_line(String rules, int line, String told) {
        assertThatThrownBy(() -> PackCompiler.compileVariant(pack(rules, OTHER)))
                .isInstanceOf(RulesException.class)
                .hasMessageStartingWith("mine/mine.drl:" + line + ": ")
                .hasMessageContaining(told);
    }

    @Test
    void two_gates_cannot_import_each_other() {
        PackSource pack =
                pack("import gates.other.Shared;~declare Mine @exported end", "import gates.mine.Mine;\n" + OTHER);
        assertThatThrownBy(() -> PackCompiler.compileVariant(pack))
                .hasMessageContaining("mine/mine.drl:1: the gates `mine` and `other` import each other");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            File(path == "a") | File(path == "b")
            File(path == "a b") | File(path == "ab")
            File(path == "a, b") | File(path == "a,b")
            File(path == "a", seq > 1) | File(path == "a")
            File($p : path) A(path == $p) | File() B($p : path) A(path == $p)
            latest File() | File()
            Setting(name == "mine.mode", text == "off") File() | File()
            """)
    void a_rule_that_can_still_fire_is_not_dead(String first, String second) {
        PackSource pack = pack(
                "rule \"a\" when " + first + " then end rule \"b\" @otherwise when " + second + " then end", OTHER);
        assertThatCode(() -> new Lowering(pack).plain(pack.file("mine/mine.drl")))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(strings = {"when latest File() then end", "@otherwise when File() then end"})
    void format_1_is_told_which_format_has_it(String rule) {
        PackSource pack = pack("rule \"a\" " + rule, OTHER).with("mine/gate.yaml", GATE.replace("format: 2", ""));
        assertThatThrownBy(() -> PackCompiler.compileVariant(pack)).hasMessageContaining("`format: 2` in gate.yaml");
    }

    private static PackSource pack(String mine, String other) {
        return new PackSource(List.of(
                file("mine/gate.yaml", GATE),
                file("mine/mine.drl", mine.replace('~', '\n') + REST),
                file("other/gate.yaml", GATE),
                file("other/other.drl", other + REST)));
    }

    private static PackFile file(String path, String text) {
        return new PackFile(path, path, text);
    }
}
