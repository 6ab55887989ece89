package gavel;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Runs a standard-input program as the java command would, but with short traces. Arguments: its main class, then its own. */
public final class Launcher implements Thread.UncaughtExceptionHandler {
    private static final byte[] MEMORY = {'m', 'e', 'm', 'o', 'r', 'y', '\n'};

    /** Freed when the heap is full, so that there is room to say so. */
    private static byte[] reserve = new byte[1 << 16];

    public static void main(String[] args) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler(new Launcher());
        Class<?> program = Class.forName(args[0]);
        Method main = mainOf(program);
        main.setAccessible(true);
        Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {Arrays.copyOfRange(args, 1, args.length)};
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                var constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Finds main as Java 25 does, on any JDK: it need not be public or static, or take the arguments. */
    static Method mainOf(Class<?> program) throws NoSuchMethodException {
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner = program; owner != null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    if (method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters)
                        && method.getReturnType() == void.class && !Modifier.isPrivate(method.getModifiers())) {
                        return method;
                    }
                }
            }
        }
        throw new NoSuchMethodException("main");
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
