package gavel.junit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says which file each top-level class of the project is from. A line has its owner, its name and that file. */
final class Index {
    static final String NAME = "gavel-index.txt";
    private static final String SOURCE_DIR = "/box/src/";

    /** The classes of each of the instructor's files. */
    final Map<String, List<String>> suite = new LinkedHashMap<>();
    private final Map<String, String> files = new HashMap<>();
    private final Set<String> students = new HashSet<>();

    Index(String folder) throws IOException {
        for (String line : Files.readAllLines(Path.of(folder, NAME))) {
            String[] parts = line.split(" ", 3);
            files.put(parts[1], parts[2]);
            if (parts[0].equals("suite")) {
                suite.computeIfAbsent(parts[2], file -> new ArrayList<>()).add(parts[1]);
            } else {
                students.add(parts[1]);
            }
        }
    }

    static String write(List<Source> suite, List<Source> own) {
        return lines("suite", suite) + lines("student", own);
    }

    private static String lines(String owner, List<Source> sources) {
        var text = new StringBuilder();
        for (Source source : sources) {
            String file = source.path.substring(SOURCE_DIR.length()).replace('\n', ' ').replace('\r', ' ');
            for (String type : source.types) {
                text.append(owner).append(' ').append(source.prefix).append(type).append(' ').append(file).append('\n');
            }
        }
        return text.toString();
    }

    /** Returns null for a frame that is not the project's. */
    String fileOf(StackTraceElement frame) {
        return files.get(topLevel(frame));
    }

    boolean isStudents(StackTraceElement frame) {
        return students.contains(topLevel(frame));
    }

    private String topLevel(StackTraceElement frame) {
        String name = frame.getClassName();
        while (!files.containsKey(name) && name.indexOf('$') >= 0) {
            name = name.substring(0, name.lastIndexOf('$'));
        }
        return name;
    }
}
