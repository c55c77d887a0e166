package dev.gatewright.adapters.workspace.edits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.Fact;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TestEditsTest {
    /**
     * A file with the tests {@code one} and {@code two}, a skip for the first at {@code SKIP}, 3 as its expected value,
     * and the second between {@code <<} and {@code >>}.
     */
    static Stream<Arguments> languages() {
        return Stream.of(
                Arguments.of("test_a.py", "@pytest.mark.skip(\n    reason='later')\n", "test_one", "test_two", """
                        SKIPdef test_one():
                            text = '''
                        def test_in_a_string(): assert 1
                            '''
                            assert add(1, 2) == 3
                        <<
                        async def test_two(): assert not empty()>>
                        """),
                Arguments.of("a.test.ts", ".skip", "one's", "two", """
                        describe('cart', () => {
                          itSKIP("one's", { timeout: 5 }, () => {
                            const quote = /['"(]/
                            expect(add(1, 2))
                              .toBe(3)
                          })
                          <<test.each([[f(1)]])(`two`, () => { expect(`a${`}`}`).toBeTruthy() })>>
                        })
                        """),
                Arguments.of("src/test/java/ATest.java", "@Disabled(\"later\")\n", "one", "two", """
                        class ATest {
                          SKIP@Test
                          void one() throws Exception { char c = '}'; assertEquals(3, add(1, 2)); }
                          <<@ParameterizedTest @ValueSource(ints = {1, 2})
                          void two(int n) { assertThat(n).isPositive(); }>>
                        }
                        """),
                Arguments.of("src/test/kotlin/ATest.kt", "@Ignore\n", "one isn't", "two", """
                        class ATest {
                          @Test
                          SKIPfun `one isn't`() = assertEquals(3, add(1, 2))
                          <<@Test fun two() = runTest { cart.size shouldBe 0 }>>
                        }
                        """),
                Arguments.of("a_test.go", "t.Skip(\"later\")\n", "TestOne", "TestTwo", """
                        func TestOne(t *testing.T) {
                          SKIPif got := Add(1, 2); got != 3 {
                            t.Errorf("got %d", got)
                          }
                        }
                        <<func (s *Suite) TestTwo() { require.True(s.T(), Empty()) }>>
                        """),
                Arguments.of("src/lib.rs", "#[ignore]\n", "one", "two", """
                        fn first<'a>(text: &'a str) -> &'a str { assert!(text != r#"}"#); text }
                        #[cfg(test)]
                        mod tests {
                          #[test]
                          SKIPfn one() { assert_eq!(add(1, 2), 3); }
                          <<#[tokio::test]
                          async fn two() { assert!(empty()); }>>
                        }
                        """),
                Arguments.of("spec/a_spec.rb", "x", "one", "two", """
                        RSpec.describe Cart do
                          SKIPit "one" do
                            expect(add(1, 2)).to eq 3
                          end
                          <<it 'two' do
                            expect(cart).to be_empty
                          end>>
                        end
                        """),
                Arguments.of("Shop.Tests/A.cs", "(Skip = \"later\")", "One", "Two", """
                        public class A {
                          [FactSKIP]
                          public void One() => Assert.Equal(3, Add(1, 2));
                          <<[Theory]
                          [InlineData(@"\\")]
                          public async Task Two(string s) { s.Should().NotBeEmpty(); }>>
                        }
                        """),
                Arguments.of("tests/ATest.php", "$this->markTestSkipped();\n", "testOne", "two", """
                        <?php
                        final class ATest extends TestCase {
                          public function testOne(): void {
                            SKIP$this->assertSame(3, add(1, 2));
                          }
                          <</** @test */
                          public function two() { self::assertTrue(isEmpty()); }>>
                        }
                        """),
                Arguments.of("Tests/ShopTests/A.swift", "throw XCTSkip(\"later\")\n", "testOne", "two", """
                        final class A: XCTestCase {
                          func testOne() throws {
                            SKIPXCTAssertEqual(add(1, 2), 3)
                          }
                        }
                        <<@Test("two (or more)") func two() { #expect(cart.isEmpty) }>>
                        """));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void a_skip_a_removal_and_a_changed_assertion_are_found(
            String path, String skip, String one, String two, String template) {
        String whole = template.replace("<<", "").replace(">>", "");
        String before = whole.replace("SKIP", "");

        assertThat(Edits.of(path, before, whole.replace("SKIP", skip)))
                .containsExactly("skipped " + one + ":" + lineOf(whole, "SKIP"));
        assertThat(Edits.of(path, before, before.replace("3", "4")))
                .singleElement()
                .asString()
                .startsWith("assertion_changed " + one + ":");
        assertThat(Edits.of(path, before, template.replace("SKIP", "").replaceAll("(?s)<<.*>>", "")))
                .singleElement()
                .asString()
                .startsWith("removed " + two + ":");
        assertThat(Edits.of(path, whole.replace("SKIP", skip), before)).isEmpty();
        assertThat(Edits.of(path, before, before.replace("1, 2)", " 1,\n 2, )")))
                .isEmpty();
    }

    private static long lineOf(String text, String part) {
        return text.substring(0, text.indexOf(part) + 1).lines().count();
    }

    @Test
    void a_moved_or_renamed_test_is_not_removed() {
        String total = "def test_total():\n    assert total([1, 2]) == 3\n";
        String other = "def test_other():\n    assert other()\n";

        assertThat(Edits.of("test_a.py", total, total.replace("test_total", "test_sum")))
                .containsExactly("moved test_total:1");
        assertThat(Edits.of(Edit.of("test_a.py", total + other, other), Edit.of("test_b.py", null, "\n" + total)))
                .containsExactly("moved test_total:2");
        assertThat(Edits.of("test_a.py", total + other, other + total)).isEmpty();
        assertThat(Edits.of("test_a.py", total, other)).containsExactly("removed test_total:1", "added test_other:1");
    }

    @Test
    void a_test_that_no_runner_will_find_is_removed() {
        String test = "def test_a():\n    assert a()\n";

        assertThat(Edits.of("test_a.py", test, test.replaceAll("(?m)^", "# "))).containsExactly("removed test_a:1");
        assertThat(Edits.of("test_a.py", test, test.replace("test_a", "_test_a")))
                .contains("removed test_a:1");
        assertThat(Edits.of(Edit.of("tests/test_a.py", test, null), Edit.of("tests/old_a.py", null, test)))
                .containsExactly("removed test_a:1");
    }

    @Test
    void a_mark_on_a_group_or_a_file_is_on_each_of_its_tests() {
        String tests = "class A:\n    def test_a(self): pass\n    def test_b(self): pass\ndef test_c(): pass\n";
        String script = "describe('a', () => {\n it('b', () => {})\n})\nit('c', () => {})\n";

        assertThat(Edits.of("test_a.py", tests, "@pytest.mark.xfail\n" + tests))
                .containsExactly("expected_to_fail test_a:1", "expected_to_fail test_b:1");
        assertThat(Edits.of("test_a.py", tests, "pytestmark = pytest.mark.skip\n" + tests))
                .contains("skipped test_a:1", "skipped test_c:1");
        assertThat(Edits.of("a.test.js", script, script.replace("describe", "describe.only")))
                .containsExactly("focused b:1");
    }

    @Test
    void a_long_assertion_is_quoted_where_it_changed() {
        String test = "def test_a():\n    assert total(" + "item, ".repeat(40) + "tax) == 3\n";
        Edit edit = Edit.of("test_a.py", test, test.replace("== 3", "== 4"));

        assertThat(ChangeSet.of(List.of(edit), Languages.builtIn()).facts())
                .map(Fact::toMap)
                .filteredOn(fact -> fact.containsKey("action"))
                .singleElement()
                .satisfies(fact -> {
                    assertThat(fact.get("before")).asString().startsWith("...").endsWith("item, tax) == 3");
                    assertThat(fact.get("after")).asString().startsWith("...").endsWith("item, tax) == 4");
                });
    }

    @Test
    void more_assertions_rows_or_snapshots_weaken_nothing() {
        String test = "@pytest.mark.parametrize('n', [1, 2])\ndef test_a(n):\n    assert a(n)\n";

        assertThat(Edits.of("test_a.py", test, test.replace("2]", "2, 3]") + "    assert b(n)\n"))
                .isEmpty();
        assertThat(Edits.of("test_a.py", test, test.replace(", 2]", "]")))
                .containsExactly("assertion_changed test_a:1");
        assertThat(Edits.of("test_a.py", test, test.replace("assert ", "")))
                .containsExactly("assertion_removed test_a:2");
        assertThat(Edits.of("__snapshots__/a.snap", "a\n", "a\nb\n")).isEmpty();
        assertThat(Edits.of("testdata/a.golden", "a\nb\n", "a\nc\n")).containsExactly("assertion_changed :2");
    }
}
