package dev.gatewright.internal.drools;

import java.lang.reflect.Field;

/** A field of Drools' that has no setter. */
record PrivateField(Class<?> owner, String name) {
    void set(Object target, Object value) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            field.set(target, value);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("this is not Drools " + DroolsVersion.SUPPORTED, failure);
        }
    }
}
