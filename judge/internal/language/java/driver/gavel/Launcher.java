package gavel;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/** Runs a whole program as the java command would, but with short traces. Arguments: its main class, then its own. */
public final class Launcher implements Thread.UncaughtExceptionHandler {
    private static final byte[] MEMORY = {'m', 'e', 'm', 'o', 'r', 'y', '\n'};

    /** Freed when the heap is full, so that there is room to say so. */
    private static byte[] reserve = new byte[1 << 16];

    public static void main(String[] args) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler(new Launcher());
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(args, 1, args.length));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        reserve = null;
        if (failure instanceof OutOfMemoryError) {
            try (var replies = new FileOutputStream("/proc/self/fd/4")) {
                replies.write(MEMORY);
            } catch (IOException closedByTheProgram) {
                // The trace still says it.
            }
        }
        System.err.print("Exception in thread \"" + thread.getName() + "\" " + Trace.of(failure));
    }
}
