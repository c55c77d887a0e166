package dev.gatewright.adapters.workspace;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.util.SystemReader;

/**
 * Keeps the user's and the system's git settings from JGit while Gatewright reads objects. Left alone, JGit starts git
 * to find them, spends seconds on timing the disk with files that it puts into the repository, and saves the result in
 * the user's home. JGit has one reader for the whole process, so other threads get the one that they had.
 */
final class GitSettings extends SystemReader.Delegate {
    /** Inherited, since JGit asks about the disk from a thread that it starts. */
    private static final ThreadLocal<Boolean> WITHHELD = new InheritableThreadLocal<>();

    static {
        SystemReader.setInstance(new GitSettings(SystemReader.getInstance()));
    }

    private final SystemReader usual;
    private final StoredConfig blank = new Blank();

    private GitSettings(SystemReader usual) {
        super(usual);
        this.usual = usual;
    }

    static void withhold() {
        WITHHELD.set(true);
    }

    static void restore() {
        WITHHELD.remove();
    }

    @Override
    public StoredConfig getUserConfig() throws ConfigInvalidException, IOException {
        return WITHHELD.get() == null ? usual.getUserConfig() : blank;
    }

    @Override
    public StoredConfig getSystemConfig() throws ConfigInvalidException, IOException {
        return WITHHELD.get() == null ? usual.getSystemConfig() : blank;
    }

    @Override
    public StoredConfig getJGitConfig() throws ConfigInvalidException, IOException {
        return WITHHELD.get() == null ? usual.getJGitConfig() : blank;
    }

    /** Says only that file times may be as coarse as FAT's, which is safe on any disk. */
    private static final class Blank extends StoredConfig {
        @Override
        public long getTimeUnit(String section, String subsection, String name, long fallback, TimeUnit unit) {
            return section.equals("filesystem") ? unit.convert(Duration.ofSeconds(2)) : fallback;
        }

        @Override
        public void load() {}

        @Override
        public void save() {}
    }
}
