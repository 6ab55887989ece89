package gavel.junit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/** What a test threw, put into the members of a result. */
final class Failure {
    private static final int MAX_FRAMES = 20;
    private static final int MAX_CAUSES = 5;

    final Map<String, Object> result = new HashMap<>();
    /** Says that the process is unfit for more tests: its heap is full, or a thread that timed out still runs. */
    boolean spoils;

    Failure(Throwable thrown, String label, Index index) {
        result.put("status", thrown instanceof AssertionError ? "failed" : "errored");
        try {
            List<Throwable> chain = chain(thrown);
            String message = message(chain);
            spoils = message.contains("timed out after");
            if (chain.stream().anyMatch(OutOfMemoryError.class::isInstance)) {
                result.put("status", "starved");
                spoils = true;
            }
            result.put("message", label + message);
            if (thrown instanceof MultipleFailuresError several && several.hasFailures()) {
                chain = chain(several.getFailures().get(0));
            }
            compare(chain.get(0));
            var trace = new StringBuilder();
            for (int i = chain.size() - 1; i >= 0; i--) {
                trace.append(trace(chain.get(i).getStackTrace(), index));
            }
            result.put("trace", trace.toString());
        } catch (Throwable faulty) { // an exception's methods may be the student's
            result.putIfAbsent("message", label + thrown.getClass().getName());
        }
    }

    private static List<Throwable> chain(Throwable thrown) {
        var chain = new ArrayList<Throwable>();
        for (; thrown != null && chain.size() < MAX_CAUSES; thrown = thrown.getCause()) {
            chain.add(thrown);
        }
        return chain;
    }

    private static String message(List<Throwable> chain) {
        Throwable first = chain.get(0);
        String message = first instanceof AssertionError ? first.getMessage() : first.toString();
        var text = new StringBuilder(message == null || message.isBlank() ? "An assertion failed." : message.strip());
        for (Throwable cause : chain.subList(1, chain.size())) {
            if (!(cause instanceof AssertionError)) {
                text.append("\nCaused by: ").append(cause);
            }
        }
        return text.toString();
    }

    private void compare(Throwable thrown) {
        if (thrown instanceof AssertionFailedError failed && failed.isExpectedDefined() && failed.isActualDefined()) {
            compared(failed.getExpected().getStringRepresentation(), failed.getActual().getStringRepresentation());
        } else if (thrown instanceof org.junit.ComparisonFailure failed) {
            compared(failed.getExpected(), failed.getActual());
        } else if (thrown instanceof junit.framework.ComparisonFailure failed) {
            compared(failed.getExpected(), failed.getActual());
        }
    }

    private void compared(String expected, String actual) {
        result.put("expected", String.valueOf(expected));
        result.put("actual", String.valueOf(actual));
    }

    /** Lists the project's own frames, and those of a recursion once. */
    static String trace(StackTraceElement[] frames, Index index) {
        var lines = new ArrayList<String>();
        for (StackTraceElement frame : frames) {
            String file = index.fileOf(frame);
            String line = file + ":" + frame.getLineNumber() + " in " + frame.getMethodName() + "\n";
            if (file != null && lines.size() < MAX_FRAMES && !lines.contains(line)) {
                lines.add(line);
            }
        }
        return String.join("", lines);
    }
}
