package gavel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles a standard-input program, and prints the name of its main class.
 * Arguments: the folder for the classes, the entry point or "", the number of sources, their paths, javac's options.
 */
public final class StdioCompiler {
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-Xmaxerrs", "20", "-XDstringConcat=inline");

    /** Leaving out the other modules saves time, and few programs need them. */
    private static final List<String> BASE_ONLY = List.of("--limit-modules", "java.base");

    private final List<Compiler.Input> sources = new ArrayList<>();
    private String messages;

    public static void main(String[] args) throws IOException {
        var compiler = new StdioCompiler();
        int firstOption = 3 + Integer.parseInt(args[2]);
        for (String path : List.of(args).subList(3, firstOption)) {
            try (var file = new FileInputStream(path)) {
                compiler.sources.add(new Compiler.Input(path, new String(file.readAllBytes(), UTF_8)));
            }
        }
        List<String> options = List.of(args).subList(firstOption, args.length);
        Map<String, byte[]> classes = options.isEmpty() ? compiler.compile(BASE_ONLY) : null;
        if (classes == null && (classes = compiler.compile(options)) == null) {
            Compiler.reject(compiler.messages.contains("error") ? compiler.messages : Compiler.TOO_MUCH);
        }
        String main = compiler.mainClass(classes, args[1]);
        save(classes, args[0]);
        System.err.print(compiler.messages);
        System.out.println(main);
    }

    /** Returns null if the sources do not compile. */
    private Map<String, byte[]> compile(List<String> options) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        var output = new Compiler.Output(files);
        var all = new ArrayList<>(OPTIONS);
        all.addAll(options);
        var text = new StringWriter();
        try {
            boolean compiled = javac.getTask(text, output, null, all, null, sources).call();
            messages = text.toString();
            return compiled ? output.classes : null;
        } catch (IllegalArgumentException badOption) {
            messages = badOption.getMessage() + "\n";
            return null;
        }
    }

    /** Takes the entry point if there is one, and otherwise prefers a classic main, then Main, then a public class. */
    private String mainClass(Map<String, byte[]> classes, String entry) {
        String wanted = entry.endsWith(".java") ? new File(entry).getName().replace(".java", "") : entry;
        ClassLoader loader = new Program(classes).freshLoader();
        String best = null;
        String rival = null;
        int bestRank = 0;
        for (String name : classes.keySet()) {
            int rank = rank(loader, name, wanted);
            if (rank > bestRank) {
                best = name;
                bestRank = rank;
                rival = null;
            } else if (rank > 0 && rank == bestRank && !mainOf(loader, name).equals(mainOf(loader, best))) {
                rival = name;
            }
        }
        if (best == null) {
            Compiler.reject("No class has the method public static void main(String[] args).\n");
        }
        if (rival != null && sources.size() > 1) { // in one file, the first is meant
            Compiler.reject("It is not clear which class the program starts from: " + best + " or " + rival
                + ". Keep one method main, or call only its class Main.\n");
        }
        return best;
    }

    /** Is for a class that has a rank. */
    private static Method mainOf(ClassLoader loader, String name) {
        try {
            return Launcher.mainOf(Class.forName(name, false, loader));
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Is 0 for a class that cannot be started. */
    private static int rank(ClassLoader loader, String name, String wanted) {
        try {
            Class<?> candidate = Class.forName(name, false, loader);
            var main = Launcher.mainOf(candidate);
            boolean isStatic = Modifier.isStatic(main.getModifiers());
            if (!isStatic && Modifier.isAbstract(candidate.getModifiers())) {
                return 0;
            }
            if (!isStatic) {
                candidate.getDeclaredConstructor(); // throws unless it can be made without arguments
            }
            String simple = name.substring(name.lastIndexOf('.') + 1);
            if (name.equals(wanted) || simple.equals(wanted)) {
                return name.equals(wanted) ? 8 : 7;
            }
            boolean classic = isStatic && Modifier.isPublic(main.getModifiers()) && main.getParameterCount() == 1;
            return (classic ? 3 : 0) + (simple.equals("Main") ? 3 : Modifier.isPublic(candidate.getModifiers()) ? 2 : 1);
        } catch (ReflectiveOperationException | LinkageError | SecurityException unusable) {
            return 0;
        }
    }

    private static void save(Map<String, byte[]> classes, String folder) throws IOException {
        for (var compiled : classes.entrySet()) {
            var path = new File(folder, compiled.getKey().replace('.', '/') + ".class");
            path.getParentFile().mkdirs();
            try (var file = new FileOutputStream(path)) {
                file.write(compiled.getValue());
            }
        }
    }
}
