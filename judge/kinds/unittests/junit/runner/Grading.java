package gavel.junit;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads points and visibility from the annotations of graders, such as Gradescope's GradedTest, by their usual words. */
final class Grading {
    private static final Set<String> POINTS = Set.of("maxscore", "maxpoints", "points", "point", "weight", "score", "worth");

    static void read(Method test, Map<String, Object> found) {
        for (Annotation annotation : test.getAnnotations()) {
            Class<?> type = annotation.annotationType();
            if (type.getName().startsWith("org.junit.")) {
                continue;
            }
            if (Set.of("Hidden", "HiddenTest").contains(type.getSimpleName())) {
                found.put("visible", false);
            }
            for (Method element : type.getDeclaredMethods()) {
                try {
                    element.setAccessible(true);
                    read(type.getSimpleName(), element, element.invoke(annotation), found);
                } catch (ReflectiveOperationException | RuntimeException unreadable) {
                    // It says nothing of the test then.
                }
            }
        }
    }

    private static void read(String annotation, Method element, Object value, Map<String, Object> found) {
        String word = (element.getName().equals("value") ? annotation : element.getName()).replace("_", "").toLowerCase(Locale.ROOT);
        boolean chosen = !value.equals(element.getDefaultValue());
        if (POINTS.contains(word) && value instanceof Number points && Double.isFinite(points.doubleValue())) {
            found.put("points", points.doubleValue());
        } else if (word.equals("visibility") || word.equals("visible")) {
            boolean visible = value.toString().equalsIgnoreCase("visible") || value.equals(true);
            if (chosen || !visible) { // a default must not show the tests of a hidden file
                found.put("visible", visible);
            }
        } else if (word.equals("name") && chosen && value instanceof String name) {
            found.put("title", name);
        }
    }
}
