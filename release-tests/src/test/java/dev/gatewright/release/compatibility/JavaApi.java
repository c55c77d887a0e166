package dev.gatewright.release.compatibility;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gatewright.input.Adapter;
import dev.gatewright.internal.api.Internal;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every type and member that an embedder can name, one on each line. */
final class JavaApi {
    private static final Pattern NOT_API = Pattern.compile("dev/gatewright/(cli/|release/|(.*/)?internal/)");
    private static final int SHOWN = Modifier.PROTECTED | Modifier.STATIC | Modifier.ABSTRACT | Modifier.FINAL;

    private JavaApi() {}

    static List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (JavaClass found : new ClassFileImporter()
                .withImportOption(place -> !NOT_API.matcher(place.toString()).find())
                .importPackages("dev.gatewright")) {
            Class<?> type = found.reflect();
            if (isVisible(type)) {
                describe(type).forEach(line -> lines.add(shortened(type.getCanonicalName()) + ": " + shortened(line)));
            }
        }
        // Users implement it, so one more abstract method would break them.
        lines.add("input.Adapter: an implementation needs only "
                + Arrays.stream(Adapter.class.getMethods())
                        .filter(method -> Modifier.isAbstract(method.getModifiers()))
                        .map(Method::getName)
                        .sorted()
                        .toList());
        return lines;
    }

    private static List<String> describe(Class<?> type) {
        List<String> lines = new ArrayList<>();
        lines.add(type.toGenericString().replace(type.getName(), type.getSimpleName()));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(parent -> !parent.equals(Object.class))
                .map(Type::getTypeName)
                .forEach(parent -> lines.add("is a " + parent));
        for (Field field : type.getDeclaredFields()) {
            if (isVisible(field.getModifiers()) && !field.isAnnotationPresent(Internal.class)) {
                lines.add(field.getName() + " -> " + name(field.getAnnotatedType()) + modifiers(field.getModifiers()));
            }
        }
        Stream.<Executable>concat(
                        Arrays.stream(type.getDeclaredConstructors()), Arrays.stream(type.getDeclaredMethods()))
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !member.isAnnotationPresent(Internal.class))
                .forEach(member -> lines.add(signature(member)));
        return lines;
    }

    private static String signature(Executable member) {
        String parameters = "(" + names(member.getAnnotatedParameterTypes()) + (member.isVarArgs() ? "..." : "") + ")";
        String thrown = names(member.getAnnotatedExceptionTypes());
        String call = member instanceof Method
                ? member.getName() + parameters + " -> " + name(member.getAnnotatedReturnType())
                : "new" + parameters;
        return call + (thrown.isEmpty() ? "" : " throws " + thrown) + modifiers(member.getModifiers());
    }

    private static String names(AnnotatedType[] types) {
        return Arrays.stream(types).map(JavaApi::name).collect(Collectors.joining(", "));
    }

    private static String name(AnnotatedType type) {
        return (type.isAnnotationPresent(Nullable.class) ? "@Nullable " : "")
                + type.getType().getTypeName();
    }

    private static String modifiers(int modifiers) {
        return (modifiers & SHOWN) == 0 ? "" : " [" + Modifier.toString(modifiers & SHOWN) + "]";
    }

    private static String shortened(String text) {
        // Later JDKs print `sealed`, and Java 17 does not.
        return text.replaceAll("dev\\.gatewright\\.|java\\.(lang|util)\\.(?=[A-Z])|(non-)?sealed ", "")
                .replace('$', '.');
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
