package dev.gatewright.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import dev.gatewright.errors.JudgmentException;
import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Rollback;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Joins that look up what is complete, and take their objects in batches, match what Drools' own joins match. */
class LookedUpJoinsTest {
    private static final String GATE = "format: 2\nsummary: A gate.\napplies_to: [completion_claim, rollback]\n";

    /** The types A, B and C each stand for some of the facts. A key of C can be missing. */
    private static final String TYPES = """
            declare A key : String n : long seq : long any : Object end
            declare B key : String n : long seq : long end
            declare C key : String n : int seq : long end
            declare Reached key : String n : long end
            rule "a" when $r : Rollback(drive != "d", seq % 2 == 0)
            then insert(new A($r.drive, $r.seq % 5, $r.seq, $r.seq % 4 == 0 ? (Object) $r.drive : (Object) $r.seq)); end
            rule "b" when $r : Rollback(drive != "a", seq % 3 == 0) then insert(new B($r.drive, $r.seq % 4, $r.seq)); end
            rule "c" when $r : Rollback(seq % 5 == 1)
            then insert(new C($r.drive == "c" ? null : $r.drive, (int) ($r.seq % 3), $r.seq)); end
            """;

    /** Each names a value {@code $v}. */
    private static final List<String> CONDITIONS = """
            $a : A() B(key == $a.key, $v : seq)
            $a : A() B(key == $a.key, n == $a.n, $v : seq)
            $a : A() A(key == $a.key, n == $a.n, any == $a.any, this != $a, $v : seq)
            $a : A() A(this == $a, $v : seq)
            $a : A(n == 1) B(n > 0, key != "b", $v : seq)
            $a : A() B(n == 1, key == $a.key) B(n == 2, key == $a.key) B(n == 3, key == $a.key, $v : seq)
            $a : A() B(seq > $a.seq, seq < $a.seq + 4, $v : seq)
            $a : A() B(key == $a.key || n == $a.n, $v : seq)
            $a : A($n : n) C(n == $n, $v : seq)
            $c : C() C(key == $c.key, $v : seq)
            $a : A($any : any) B(key == $any, $v : seq)
            $a : A($v : seq) not B(key == $a.key)
            $a : A($v : seq) not A(key == $a.key, seq > $a.seq)
            A($v : seq) not B(seq > $v)
            A($v : seq) exists B(seq <= $v)
            A($v : seq) not B(n == 3)
            A($v : seq) exists B(n == 3)
            $a : A($v : seq) exists B(key == $a.key, n < $a.n)
            not C(n == 2) B($v : seq)
            exists C(n == 2) B($v : seq)
            $a : A($v : seq) not ($b : B(key == $a.key) and C(n == $b.n))
            $a : A($v : seq) exists ($b : B(key == $a.key) and not A(n == $b.n))
            $a : A($v : seq) not ($b : B(key == $a.key) and not (C(n == $b.n) and A(seq > $b.seq)))
            $a : A($v : seq) not (B(key == $a.key) or C(key == $a.key))
            $a : A($v : seq) forall($b : B(key == $a.key) A(n == $b.n))
            $a : A($v : seq) (B(key == $a.key) or C(key == $a.key))
            (A(n == 1, $v : seq) or A(key == "b", $v : seq)) not C(seq == $v)
            accumulate(A($n : n); $v : sum($n))
            $a : A() accumulate(B(key == $a.key); $v : count())
            $a : A() accumulate(A(key == $a.key, seq < $a.seq, $n : n); $v : max($n), $all : count(); $all > 1)
            $a : A() accumulate($b : B(n == $a.n) and C(n == $b.n); $v : count())
            $a : A() accumulate(B(seq > $a.seq, $n : n); $seen : collectSet($n)) $v : Long() from $seen
            $a : A() List($v : size) from collect(B(key == $a.key))
            groupby(A($k : key, $n : n); $key : $k; $v : sum($n)) not B(key == $key)
            $b : B() groupby(A(key == $b.key, $n : n); $key : $n; $v : count())
            groupby(C($k : key, $n : n); $key : $k; $v : max($n), $all : count(); $all > 1)
            groupby(A($k : key); $key : $k; $all : count()) groupby(B(key == $key, $n : n); $v : $n; $each : count())
            $a : A($v : seq) not (groupby(B(key == $a.key, $n : n); $key : $n; $all : count(); $all > 1))
            $a : A() not ($b : B(key == $a.key) and C(n == $b.n)) groupby(A(n == $a.n, $k : key); $key : $k; $v : count())
            Reached($k : key) groupby(A(key == $k, $n : n); $key : $n; $v : count())
            not (groupby(A($k : key); $key : $k; $all : count(); $all > 2)) B($v : seq)
            exists (groupby(A($k : key); $key : $k; $all : count()) and not B(key == $key)) C($v : seq)
            groupby(A($k : n); $key : $k; $v : count()) not ($b : B(n == $key) and C(key == $b.key))
            groupby(A($k : n); $key : $k; $all : count()) exists B(seq > $all) Reached(n == $key, $v : key)
            $a : latest A() by key $b : earliest B(key == $a.key, $s : seq) $v : Long() from List.of($b.seq)
            $a : A() B(key == $a.key, $v : seq) eval($v > $a.seq)
            $a : A() dev.gatewright.facts.Fact(seq == $a.seq + 1, $v : seq)
            dev.gatewright.facts.Fact($v : seq) not A(seq == $v)
            Reached($v : n)
            """.lines().toList();

    /** One layer, in which some joins look up and others wait for what it concludes. */
    private static final String RECURSION = """
            rule "start" when $b : B(n == 0) then insert(new Reached($b.key, 0)); end
            rule "first" when $at : Reached(n == 0) exists A(key == $at.key) then insert(new Reached($at.key, 1)); end
            rule "second" when $c : C() Reached(key == $c.key, n == 1) not B(seq == $c.seq)
            then insert(new Reached($c.key, 2)); end
            rule "latest" when $a : latest A() by n Reached(key == $a.key, n == 1) then insert(new Reached($a.key, -$a.n - 1)); end
            rule "third" when $a : A() exists (Reached(key == $a.key, n == 2) and B(n == $a.n))
                accumulate(B(key == $a.key); $count : count())
            then insert(new Reached($a.key, 2 + $count)); end
            """;

    private static final String FINDING = """
            rule "%d" @finding("shape-%1$d") @effect("note") @remedy("Nothing.")
            when %s then findings.about("all").because("{v}"); end
            """;

    @Test
    void every_kind_of_condition_gives_the_same_bytes() {
        StringBuilder rules = new StringBuilder(TYPES + RECURSION);
        IntStream.range(0, CONDITIONS.size()).forEach(n -> rules.append(FINDING.formatted(n, CONDITIONS.get(n))));
        assertSameBytes(NetworkTest.pack(GATE, rules.toString()), CONDITIONS.size());
    }

    /** Drools adds the gates one by one, and splits the first one's segment when the second shares its start. */
    @Test
    void two_gates_that_begin_with_groups_each_get_them_all() {
        String groups = "groupby(Rollback($each : %s); $key : $each; $v : count()) eval($v > 0)";
        PackSource source = new PackSource(List.of(
                new PackFile("one/gate.yaml", "gate.yaml", GATE),
                new PackFile("one/rules.drl", "rules.drl", FINDING.formatted(1, groups.formatted("drive"))),
                new PackFile("two/gate.yaml", "gate.yaml", GATE),
                new PackFile("two/rules.drl", "rules.drl", FINDING.formatted(2, groups.formatted("seq")))));
        assertSameBytes(PackCompiler.compile(source).load(source), 2);
    }

    private static void assertSameBytes(Pack pack, int codes) {
        Network whole = new Network(pack);
        Network layers = Network.inLayers(pack);
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            List<Fact> facts = someFacts(new Random(seed));
            Verdict expected = judge(whole, facts, Judge.DEFAULT_DEADLINE);
            assertThat(judge(layers, facts, Judge.DEFAULT_DEADLINE).toJson())
                    .as("seed %d", seed)
                    .isEqualTo(expected.toJson());
            expected.findings().stream().map(Finding::code).forEach(seen::add);
        }
        assertThat(seen).hasSize(codes);
    }

    @Test
    void a_condition_that_fails_in_a_lookup_is_an_error_at_its_own_rule() {
        Pack pack = NetworkTest.pack(GATE, TYPES + FINDING.formatted(0, "A() C(key.length() > 0, $v : seq)"));
        List<Fact> facts = List.of(rollback("c"), rollback("a"));
        assertThatThrownBy(() -> judge(Network.inLayers(pack), facts, Judge.DEFAULT_DEADLINE))
                .isInstanceOf(JudgmentException.class)
                .hasMessageContaining("the rule \"0\" failed (NullPointerException");
    }

    @Test
    @Timeout(60) // Comparing them all would take several minutes.
    void keys_with_one_hash_stop_at_the_deadline() {
        Pack pack = NetworkTest.pack(
                GATE, FINDING.formatted(0, "CompletionClaim($v : seq) not Rollback(drive == \"\" + $v)"));
        List<Fact> facts = new ArrayList<>(List.of(CompletionClaim.builder().build()));
        for (int n = 1 << 17; n < 1 << 18; n++) {
            facts.add(rollback(Integer.toBinaryString(n).replace("0", "Aa").replace("1", "BB")));
        }
        assertThatThrownBy(() -> judge(Network.inParts(pack), facts, Duration.ofMillis(500)))
                .isInstanceOf(JudgmentException.class)
                .hasMessageContaining("past the deadline");
    }

    private static List<Fact> someFacts(Random random) {
        return IntStream.rangeClosed(0, random.nextInt(40))
                .mapToObj(n -> random.nextInt(5) == 0
                        ? CompletionClaim.builder().build()
                        : rollback(String.valueOf("abcd".charAt(random.nextInt(4)))))
                .toList();
    }

    private static Fact rollback(String drive) {
        return Rollback.builder().drive(drive).build();
    }

    private static Verdict judge(Network network, List<Fact> facts, Duration allowed) {
        Settings defaults = new Settings(network.pack().manifest(), List.of());
        return new Judge(network, defaults, Set.of(), allowed).judge(facts, null);
    }
}
