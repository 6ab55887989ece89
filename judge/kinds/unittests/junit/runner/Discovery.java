package gavel.junit;

import java.lang.annotation.Annotation;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.runner.RunWith;
import org.junit.runners.AllTests;
import org.junit.runners.Parameterized;
import org.junit.runners.Suite;

/** Finds and names the tests of one file, and keeps those that the judge wants. */
final class Discovery implements PostDiscoveryFilter {
    final String file;
    final Map<String, Map<String, Object>> found = new LinkedHashMap<>();
    private final Judge judge;

    Discovery(Judge judge, String file) {
        this.judge = judge;
        this.file = file;
    }

    LauncherDiscoveryRequest request(List<String> classes) throws ClassNotFoundException {
        var selectors = new ArrayList<DiscoverySelector>();
        for (String name : classes) {
            select(Class.forName(name, false, ClassLoader.getSystemClassLoader()), selectors);
        }
        return LauncherDiscoveryRequestBuilder.request().selectors(selectors).filters(this)
            .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
            .configurationParameter("junit.vintage.execution.parallel.enabled", "false")
            .build();
    }

    private static void select(Class<?> type, List<DiscoverySelector> selectors) {
        if (!Modifier.isAbstract(type.getModifiers()) && !onlyListsOthers(type)) {
            selectors.add(DiscoverySelectors.selectClass(type));
        }
        for (Class<?> member : type.getDeclaredClasses()) {
            if (Modifier.isStatic(member.getModifiers())) {
                select(member, selectors);
            }
        }
    }

    /** A suite would run tests a second time, or a student's. */
    private static boolean onlyListsOthers(Class<?> type) {
        for (Annotation annotation : type.getAnnotations()) {
            if (annotation instanceof RunWith with) {
                Class<?> runner = with.value();
                return runner == AllTests.class || Suite.class.isAssignableFrom(runner) && !Parameterized.class.isAssignableFrom(runner);
            }
        }
        var methods = type.getMethods();
        return Arrays.stream(methods).anyMatch(method -> method.getName().equals("suite") && Modifier.isStatic(method.getModifiers()))
            && Arrays.stream(methods).noneMatch(method -> method.getName().startsWith("test") || method.getAnnotations().length > 0
                && method.getDeclaringClass() == type);
    }

    /** JUnit 3 and 4 report a class that they cannot run as a test of such a name. */
    static boolean isPlaceholder(String name) {
        return name.equals("initializationError") || name.equals("warning");
    }

    /** Returns null for a node that is no method or case. */
    String idOf(Optional<TestSource> source, String displayName, boolean isTest) {
        String type;
        String method;
        if (source.orElse(null) instanceof MethodSource named) {
            type = named.getClassName();
            method = named.getMethodName();
        } else if (isTest && !isPlaceholder(displayName) && source.orElse(null) instanceof ClassSource named) {
            type = named.getClassName();
            method = displayName.split("[\\[(\\p{Cntrl}]", 2)[0].strip(); // the rest is a case's data
        } else {
            return null;
        }
        return file + "::" + type.substring(type.lastIndexOf('.') + 1).replace('$', '.') + "." + method;
    }

    @Override
    public FilterResult apply(TestDescriptor node) {
        String id = idOf(node.getSource(), node.getDisplayName(), node.isTest());
        if (id != null) {
            found.computeIfAbsent(id, absent -> describe(id, node));
        }
        return FilterResult.includedIf(id == null || judge.wants(id));
    }

    private static Map<String, Object> describe(String id, TestDescriptor node) {
        var test = new HashMap<String, Object>(Map.of("id", id));
        if (node.getSource().orElse(null) instanceof MethodSource source) {
            String shown = node.getDisplayName();
            if (node.getUniqueId().getEngineId().equals(Optional.of("junit-jupiter")) && !shown.startsWith(source.getMethodName() + "(")) {
                test.put("title", shown);
            }
            Grading.read(source.getJavaMethod(), test);
        }
        return test;
    }
}
