package gavel.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles the instructor's sources with those of the student's that may join them, and writes the Index.
 * Each argument is a word, "=" and a value: see accept. It prints the compiler's messages if only some tests compile.
 */
final class ProjectCompiler {
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-Xmaxerrs", "20", "-XDstringConcat=inline");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
    private final List<String> options = new ArrayList<>(OPTIONS);
    private final List<File> classPath = new ArrayList<>();
    private final List<Source> tests = new ArrayList<>();
    private final List<Source> support = new ArrayList<>();
    private final List<Source> known = new ArrayList<>();
    private final List<Source> added = new ArrayList<>();
    private final List<Source> erasers = new ArrayList<>();
    private final Set<String> expected = new HashSet<>();
    private final StringBuilder notes = new StringBuilder();
    private File output;

    public static void main(String[] args) throws IOException {
        var compiler = new ProjectCompiler();
        for (String arg : args) {
            int sign = arg.indexOf('=');
            compiler.accept(arg.substring(0, sign), arg.substring(sign + 1));
        }
        String errors = compiler.build();
        if (errors != null) {
            System.err.writeBytes((errors + compiler.notes).getBytes(UTF_8));
            System.err.flush();
            System.exit(1);
        }
    }

    private void accept(String word, String value) throws IOException {
        switch (word) {
            case "output" -> output = new File(value);
            case "library" -> classPath.add(new File(value));
            case "option" -> options.add(value);
            case "tests" -> tests.add(Source.read(value));
            case "support" -> support.add(Source.read(value));
            case "known" -> known.add(Source.read(value)); // a student's, under a name that the assignment gives
            case "added" -> added.add(Source.read(value));
            case "expected" -> expected.add(value);
            case "erase" -> erasers.add(erasing(value));
            default -> throw new IllegalArgumentException(word);
        }
    }

    /** Declares an annotation anew, so that the compiler leaves it out of the classes that it marks. */
    private static Source erasing(String annotation) {
        int dot = annotation.lastIndexOf('.');
        return new Source("/" + annotation + ".java", "package " + annotation.substring(0, dot) + "; import java.lang.annotation.*;"
            + " @Retention(RetentionPolicy.SOURCE) public @interface " + annotation.substring(dot + 1) + " { String value() default \"\"; }");
    }

    /** Returns the compiler's messages if the project does not compile. */
    private String build() throws IOException {
        output.mkdirs();
        files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(output));
        files.setLocation(StandardLocation.CLASS_PATH, classPath);
        files.setLocation(StandardLocation.SOURCE_PATH, List.of());
        try {
            List<Source> suite = join(tests, support);
            describe(join(suite, join(known, added)));
            List<Source> own = admitted(suite);
            List<Source> all = join(own, suite); // the student's errors come first
            String errors = compile(all);
            if (errors != null && all.retainAll(needed(own))) {
                errors = compile(all);
                suite.retainAll(all);
            }
            if (errors != null && salvage(all, suite)) {
                System.out.writeBytes((errors + notes).getBytes(UTF_8));
                System.out.flush();
                errors = null;
            }
            Files.writeString(Path.of(output.getPath(), Index.NAME), Index.write(suite, own));
            return errors;
        } catch (IllegalArgumentException badOption) {
            return badOption.getMessage() + "\n";
        } catch (IllegalStateException | StackOverflowError | OutOfMemoryError tooMuch) {
            return "The compiler gave up: the source passes its limit on nesting or on memory.\n";
        }
    }

    private void describe(List<Source> sources) throws IOException {
        if (sources.isEmpty()) {
            return;
        }
        var task = (JavacTask) javac.getTask(Writer.nullWriter(), files, null, options, null, sources);
        var source = sources.iterator();
        for (var tree : task.parse()) {
            source.next().describe(tree);
        }
    }

    private List<Source> admitted(List<Source> suite) throws IOException {
        var urls = new ArrayList<URL>();
        for (File library : classPath) {
            urls.add(library.toURI().toURL());
        }
        var names = new Names(suite, expected, new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader()));
        var own = new ArrayList<Source>();
        for (List<Source> group : List.of(known, added)) {
            for (Source source : group) {
                String objection = names.objection(source);
                if (objection == null) {
                    own.add(source);
                } else {
                    notes.append(source.path).append(" was left out: ").append(objection).append(".\n");
                }
            }
            // Of two added files with one class, neither is clearly the one that is meant, and javac says so.
            own.forEach(names::take);
        }
        return own;
    }

    /**
     * Picks the tests, the classes that may inherit tests, and the sources that those name in turn. Another need not
     * compile: it may be a student's draft, or a program of the instructor's that needs a library which is not here.
     */
    private List<Source> needed(List<Source> own) {
        var users = new ArrayList<>(tests.isEmpty() ? own : tests);
        var rest = join(own, support);
        rest.removeAll(users);
        for (int i = 0; i < users.size(); i++) {
            Source user = users.get(i);
            for (Source source : List.copyOf(rest)) {
                // A syntax error can hide a file's types.
                String stem = new File(source.path).getName().replace(".java", "");
                if (user.mentions(stem) || source.types.stream().anyMatch(user::mentions)
                    || !own.contains(source) && !own.contains(user) && user.types.stream().anyMatch(source.parents::contains)) {
                    rest.remove(source);
                    users.add(source);
                }
            }
        }
        return users;
    }

    /**
     * Compiles the project with those tests made to fail that do not compile, and replaces the suite's sources.
     * It reports false if that cannot be done, as when the student's own code has an error.
     */
    private boolean salvage(List<Source> all, List<Source> suite) throws IOException {
        var own = new ArrayList<>(all);
        own.removeAll(suite);
        // The compiler looks for some errors, such as exceptions that are not caught, only once there are no others.
        for (int round = 0; round < 5; round++) {
            var report = new DiagnosticCollector<JavaFileObject>();
            var unbounded = new ArrayList<>(options);
            unbounded.addAll(List.of("-Xmaxerrs", "100000"));
            if (javac.getTask(Writer.nullWriter(), files, report, unbounded, null, join(join(own, suite), erasers)).call()) {
                return true;
            }
            var errors = report.getDiagnostics().stream().filter(ProjectCompiler::isError).collect(Collectors.toList());
            if (errors.isEmpty() || !errors.stream().allMatch(error -> suite.contains(error.getSource()))) {
                return false;
            }
            var syntax = new DiagnosticCollector<JavaFileObject>();
            var parser = (JavacTask) javac.getTask(Writer.nullWriter(), files, syntax, options, null, join(suite, erasers));
            var trees = parser.parse().iterator();
            if (syntax.getDiagnostics().stream().anyMatch(ProjectCompiler::isError)) {
                return false;
            }
            var salvages = new LinkedHashMap<JavaFileObject, Salvage>();
            suite.forEach(source -> salvages.put(source, new Salvage(source, trees.next(), Trees.instance(parser).getSourcePositions())));
            errors.forEach(error -> salvages.get(error.getSource()).note(error));
            for (boolean spreads = true; spreads;) {
                spreads = salvages.values().stream().anyMatch(user -> salvages.values().stream().anyMatch(user::follow));
            }
            suite.replaceAll(source -> salvages.get(source).rewritten());
            describe(suite);
        }
        return false;
    }

    private static boolean isError(Diagnostic<?> diagnostic) {
        return diagnostic.getKind() == Diagnostic.Kind.ERROR;
    }

    private String compile(List<Source> sources) {
        var messages = new StringWriter();
        if (sources.isEmpty() || javac.getTask(messages, files, null, options, null, join(sources, erasers)).call()) {
            return null;
        }
        if (!messages.toString().contains("error")) {
            throw new IllegalStateException(); // out of stack or heap, javac fails without a diagnostic
        }
        return messages.toString();
    }

    private static List<Source> join(List<Source> first, List<Source> second) {
        var both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
