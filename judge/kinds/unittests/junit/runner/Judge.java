package gavel.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** The other end of the runner's protocol, which the Go package harness describes. */
final class Judge {
    private static final int MAX_TEXT = 16 << 10;

    private final BufferedReader requests = new BufferedReader(new InputStreamReader(new FileInputStream("/proc/self/fd/3"), UTF_8));
    private final OutputStream events = new FileOutputStream("/proc/self/fd/4");
    /** Tests replace System's, and do not always put them back. */
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final String key = requests.readLine();
    private final Set<String> wanted = new HashSet<>();

    Judge() throws IOException {
        for (String id = requests.readLine(); id != null && !id.isEmpty(); id = requests.readLine()) {
            wanted.add(id);
        }
    }

    boolean wants(String id) {
        return wanted.isEmpty() || wanted.contains(id);
    }

    boolean wantsFile(String file) {
        return wanted.isEmpty() || wanted.stream().anyMatch(id -> id.startsWith(file + "::"));
    }

    synchronized void send(String word, Object value) {
        out.flush();
        err.flush();
        try {
            events.write((key + " " + word + " " + json(value) + "\n").getBytes(UTF_8));
            requests.read();
        } catch (IOException gone) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Sends a last event, and ends the process whatever threads the tests left. */
    void leave(String word) {
        send(word, null);
        Runtime.getRuntime().halt(0);
    }

    private static String json(Object value) {
        if (value instanceof Map<?, ?> map) {
            var members = new StringJoiner(",", "{", "}");
            map.forEach((name, member) -> members.add(json(name) + ":" + json(member)));
            return members.toString();
        }
        if (value instanceof List<?> list) {
            var items = new StringJoiner(",", "[", "]");
            list.forEach(item -> items.add(json(item)));
            return items.toString();
        }
        if (!(value instanceof String text)) {
            return String.valueOf(value);
        }
        var quoted = new StringBuilder("\"");
        for (int i = 0; i < Math.min(text.length(), MAX_TEXT); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                quoted.append(c);
            }
        }
        return quoted.append(text.length() > MAX_TEXT ? "\u2026\"" : "\"").toString();
    }
}
