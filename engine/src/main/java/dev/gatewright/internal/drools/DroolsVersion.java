package dev.gatewright.internal.drools;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Properties;

/** What this package relies on can change in any release of Drools, and could then give a wrong verdict without an error. */
public final class DroolsVersion {
    static final String SUPPORTED = "10.2.0";

    /** Those whose private parts are used. A host's build can replace any one of them. */
    private static final List<String> ARTIFACTS = List.of(
            "drools-base",
            "drools-canonical-model",
            "drools-compiler",
            "drools-core",
            "drools-drl-parser",
            "drools-kiesession",
            "drools-model-codegen",
            "drools-model-compiler");

    private static volatile boolean checked;

    private DroolsVersion() {}

    /** Fails with a {@link RulesException} if another version is on the class path. It loads no class of Drools. */
    public static void require() {
        if (!checked) {
            require(DroolsVersion.class.getClassLoader());
            checked = true;
        }
    }

    /** A shaded jar may have lost the files that tell, and is then given the benefit of the doubt. */
    static void require(ClassLoader classPath) {
        for (String artifact : ARTIFACTS) {
            String found = describe(artifact, classPath).getProperty("version", SUPPORTED);
            if (!found.equals(SUPPORTED)) {
                throw new RulesException(
                        "",
                        "Gatewright runs only on Drools " + SUPPORTED + ", and the class path has " + artifact + " "
                                + found,
                        "import org.drools:drools-bom:" + SUPPORTED + " in your build; if your own code needs Drools "
                                + found + ", give Gatewright a class loader of its own, or call `gatewright serve`");
            }
        }
    }

    private static Properties describe(String artifact, ClassLoader classPath) {
        String path = "META-INF/maven/org.drools/" + artifact + "/pom.properties";
        Properties properties = new Properties();
        try (InputStream stream = classPath.getResourceAsStream(path)) {
            if (stream != null) {
                properties.load(stream);
            }
            return properties;
        } catch (IOException failure) {
            throw InputException.unreadable(path, failure);
        }
    }
}
