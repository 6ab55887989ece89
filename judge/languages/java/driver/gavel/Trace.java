package gavel;

/** Writes a short stack trace without the driver's frames. */
final class Trace {
    private static final int MAX_FRAMES = 20;
    private static final int MAX_CAUSES = 5;

    static String of(Throwable failure) {
        var text = new StringBuilder();
        for (int causes = 0; failure != null && causes < MAX_CAUSES; causes++, failure = failure.getCause()) {
            text.append(causes == 0 ? "" : "Caused by: ").append(failure).append('\n');
            StackTraceElement[] frames = failure.getStackTrace();
            int count = frames.length;
            while (count > 0 && isOurs(frames[count - 1])) {
                count--;
            }
            for (int i = 0; i < Math.min(count, MAX_FRAMES); i++) {
                text.append("\tat ").append(frames[i]).append('\n');
            }
            if (count > MAX_FRAMES) {
                text.append("\t... more frames left out\n");
            }
        }
        return text.toString();
    }

    /** The JDK's classes are in modules, and a student's are not. */
    private static boolean isOurs(StackTraceElement frame) {
        String name = frame.getClassName();
        return frame.getModuleName() != null || name.startsWith("gavel.") || name.startsWith("jdk.internal.");
    }
}
