package dev.gatewright.internal.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Gates;
import dev.gatewright.Reload;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeakTest {
    @Test
    void fifty_reloads_that_each_compile_leave_no_class_loader_behind(@TempDir Path root) throws JMException {
        TinyPack pack = TinyPack.in(root, 0);
        try (Gates gates = pack.builder().cache(root.resolve("cache")).build()) {
            edit(pack, gates, 1);
            long before = liveLoaders();

            for (int limit = 2; limit < 52; limit++) {
                edit(pack, gates, limit);
            }

            assertThat(liveLoaders()).isPositive().isLessThanOrEqualTo(before);
        }
    }

    private static void edit(TinyPack pack, Gates gates, int limit) {
        // A new type each time, since a cache that is keyed by a class's name would otherwise stay small.
        pack.write("size.drl", TinyPack.rules(limit).replace("Large", "Large" + limit));
        assertThat(gates.reload().outcome()).isEqualTo(Reload.Outcome.SWAPPED);
        assertThat(gates.judge(TinyPack.patch(gates, 500)).findings().get(0).data())
                .containsEntry("limit", (long) limit);
    }

    /** After a full collection. It counts the loaders that Drools makes while compiling too. */
    private static long liveLoaders() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        return histogram
                .lines()
                .filter(row -> row.matches(".* (dev\\.gatewright|org\\.drools|org\\.kie)\\S*ClassLoader"))
                .mapToLong(row -> Long.parseLong(row.strip().split(" +", 3)[1]))
                .sum();
    }
}
