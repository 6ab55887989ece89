package gavel.junit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides whether a student's class would take the place of another, which names of files say nothing about. */
final class Names {
    private static final List<String> RESERVED = List.of(
        "gavel.junit.", "junit.", "org.junit.", "org.opentest4j.", "org.hamcrest.", "org.assertj.", "org.mockito.", "net.bytebuddy.");

    /** A class of such a name would capture a full name, such as org.junit.Assert. */
    private static final Set<String> ROOTS = Set.of("java", "javax", "junit", "org", "com", "net", "edu");

    private final List<Source> suite;
    private final Set<String> expected;
    private final ClassLoader libraries;
    private final Set<String> taken = new HashSet<>();

    /** Expected has the full names of the assignment's classes, and "NAME()" for its methods that look like assertions. */
    Names(List<Source> suite, Set<String> expected, ClassLoader libraries) {
        this.suite = suite;
        this.expected = expected;
        this.libraries = libraries;
        suite.forEach(this::take);
    }

    /** Keeps later sources from declaring this one's classes. */
    void take(Source source) {
        for (String type : source.types) {
            taken.add(source.prefix + type);
        }
    }

    /** Says why a student's source cannot be compiled with the tests, or returns null. */
    String objection(Source source) {
        for (String type : source.types) {
            // A dollar sign could name a class that is nested in another.
            String name = source.prefix + (type.indexOf('$') > 0 ? type.substring(0, type.indexOf('$')) : type);
            if (taken.contains(name)) {
                return "the project has a class " + name + " already";
            }
            if (expected.contains(name)) {
                continue;
            }
            if (isReserved(name) || inLibrary(name)) {
                return "the name " + name + " belongs to a library";
            }
            if (hidesAnother(source.prefix, type)) {
                return "its class " + type + " would hide another of that name from the tests";
            }
        }
        for (String method : source.methods) {
            if ((method.startsWith("assert") || method.equals("fail")) && !expected.contains(method + "()")
                && suite.stream().anyMatch(test -> takesInMethods(test) && test.mentions(method))) {
                return "the tests could take its method " + method + " for JUnit's";
            }
        }
        return null;
    }

    /** Reports whether a test can call the methods of a student's class by their bare names. */
    private boolean takesInMethods(Source test) {
        return expected.stream().anyMatch(name -> test.scopes.contains(name + ".")
            || test.parents.contains(name.substring(name.lastIndexOf('.') + 1)));
    }

    private static boolean isReserved(String name) {
        return RESERVED.stream().anyMatch(name::startsWith);
    }

    private boolean inLibrary(String name) {
        return libraries.getResource(name.replace('.', '/') + ".class") != null;
    }

    /** A class in a test's own package comes before those that the test imports with a star. */
    private boolean hidesAnother(String prefix, String type) {
        for (Source test : suite) {
            if (!test.prefix.equals(prefix) && !test.scopes.contains(prefix) || !test.mentions(type)) {
                continue;
            }
            if (ROOTS.contains(type) || test.prefix.startsWith(type + ".")) {
                return true;
            }
            for (String scope : test.scopes) {
                if (taken.contains(scope + type) || inLibrary(scope + type)) {
                    return true;
                }
            }
        }
        return false;
    }
}
