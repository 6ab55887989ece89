package gavel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** The method that a problem asks for, and what to tell a student who lacks it. */
record Signature(List<?> names, List<Shape> params, Shape returns, String missing, String starter, String className) {
    /** The source compiles, but does not hold the method. */
    static final class Mismatch extends Exception {
        private static final long serialVersionUID = 1;

        Mismatch(String message) {
            super(message);
        }
    }

    /** A method, with the constructor of its receiver unless it is static. */
    record Function(Method method, Constructor<?> constructor) {
        Object call(Object[] arguments) throws ReflectiveOperationException {
            return method.invoke(constructor == null ? null : constructor.newInstance(), arguments);
        }
    }

    /** Reads a JSON array of the record's components. */
    static Signature read(String path) throws IOException {
        try (var file = new FileInputStream(path)) {
            var parts = (List<?>) Json.parse(new String(file.readAllBytes(), UTF_8));
            var params = new ArrayList<Shape>();
            for (Object param : (List<?>) parts.get(1)) {
                params.add(Shape.parse((String) param));
            }
            return new Signature((List<?>) parts.get(0), params, Shape.parse((String) parts.get(2)),
                (String) parts.get(3), (String) parts.get(4), (String) parts.get(5));
        }
    }

    /** Finds the function, running none of the student's code. */
    Function find(ClassLoader loader) throws Mismatch {
        Class<?> solution;
        try {
            solution = loader.loadClass(className);
        } catch (ClassNotFoundException absent) {
            throw new Mismatch(missing);
        }
        Method best = null;
        String complaint = missing;
        for (Object name : names) {
            for (Class<?> owner = solution; owner != null && best == null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    if (!method.getName().equals(name) || method.isSynthetic()) {
                        continue;
                    }
                    if (!fits(method)) {
                        complaint = "The parameters or the result of " + name + " differ from the starter code's:\n\n" + starter;
                    } else if (best == null || rank(method).compareTo(rank(best)) < 0) {
                        best = method;
                    }
                }
            }
        }
        if (best == null) {
            throw new Mismatch(complaint);
        }
        best.setAccessible(true);
        return new Function(best, Modifier.isStatic(best.getModifiers()) ? null : constructor(solution));
    }

    private boolean fits(Method method) {
        Type[] types = method.getGenericParameterTypes();
        boolean fits = types.length == params.size() && method.getReturnType() != void.class;
        for (int i = 0; fits && i < types.length; i++) {
            fits = params.get(i).fits(types[i]);
        }
        return fits;
    }

    /** Orders overloads, which reflection lists in no fixed order: public first, then nearest to the starter. */
    private String rank(Method method) {
        var rank = new StringBuilder(Modifier.isPublic(method.getModifiers()) ? "0" : "1");
        for (Class<?> type : method.getParameterTypes()) {
            while (type.isArray()) {
                type = type.getComponentType();
            }
            rank.append(type == int.class || type == String.class ? '0' : type.isPrimitive() ? '1' : '2');
        }
        return rank.append(method).toString();
    }

    private static Constructor<?> constructor(Class<?> solution) throws Mismatch {
        try {
            Constructor<?> constructor = solution.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException absent) {
            throw new Mismatch("The class Solution needs a constructor without parameters.\n");
        }
    }
}
