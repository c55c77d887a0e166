package dev.gatewright.adapters.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TableTest {
    @Property(tries = 2000, seed = "7")
    void any_text_has_no_more_records_than_lines_below_a_header(@ForAll("scraps") String text) throws IOException {
        try {
            assertThat(Table.records(new StringReader(text)))
                    .isBetween(0L, Math.max(0, text.lines().count() - 1));
        } catch (Malformed refused) {
            assertThat(refused).hasMessageStartingWith("it is not");
        }
    }

    @Property(tries = 500, seed = "7")
    void a_quoted_cell_is_one_cell_whatever_it_holds(
            @ForAll("cells") List<String> cells, @ForAll("separators") String separator, @ForAll("lineEnds") String end)
            throws IOException {
        String rows = cells.stream()
                .map(cell -> "1" + separator + '"' + cell.replace("\"", "\"\"") + '"' + end)
                .collect(Collectors.joining());

        assertThat(Table.records(new StringReader("id" + separator + "note" + end + rows)))
                .isEqualTo(cells.size());
    }

    @Example
    void a_quote_that_never_closes_does_not_fill_the_memory() throws IOException {
        Reader endless = new Reader() {
            private final Reader start = new StringReader("a,b\n1,2\n3,\"");

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                Arrays.fill(buffer, offset, offset + length, 'x');
                int read = start.read(buffer, offset, length);
                return read < 0 ? length : read;
            }

            @Override
            public void close() {}
        };

        assertThat(Table.records(endless)).isEqualTo(2);
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "a", "1", " ", ",", ";", "\t", "|", "\"", "\n", "\r", "#", "sep=", "{", "\u00a0", "\u2028",
                        "\0")
                .list()
                .ofMaxSize(25)
                .map(pieces -> String.join("", pieces));
    }

    @Provide
    Arbitrary<List<String>> cells() {
        return scraps().map(cell -> cell.replace("\0", "")).list().ofMaxSize(12);
    }

    @Provide
    Arbitrary<String> separators() {
        return Arbitraries.of(",", ";", "\t", "|");
    }

    @Provide
    Arbitrary<String> lineEnds() {
        return Arbitraries.of("\n", "\r\n", "\r");
    }
}
