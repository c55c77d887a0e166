package dev.gatewright.internal.drools;

import java.lang.reflect.Field;

/** A field of Drools' that has no setter. */
final class PrivateField {
    private final Field field;

    PrivateField(Class<?> owner, String name) {
        try {
            field = owner.getDeclaredField(name);
        } catch (NoSuchFieldException failure) {
            throw otherDrools(failure);
        }
        field.setAccessible(true);
    }

    void set(Object target, Object value) {
        try {
            field.set(target, value);
        } catch (IllegalAccessException failure) {
            throw otherDrools(failure);
        }
    }

    private static LinkageError otherDrools(ReflectiveOperationException failure) {
        return new LinkageError("this is not Drools " + DroolsVersion.SUPPORTED, failure);
    }
}
