package gavel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/**
 * Warms javac up on a sample, then serves one request from standard input: a compiler's class and its arguments,
 * each ended by a NUL. Arguments: the Compiler's, for the sample.
 */
public final class Standby {
    private static final int REHEARSALS = 4;
    /** Not 1, which would blame the source. */
    private static final int FAILURE = 70;

    public static void main(String[] args) throws IOException {
        rehearse(args);
        String[] words = new String(System.in.readAllBytes(), UTF_8).split("\0", -1);
        String[] request = Arrays.copyOfRange(words, 1, words.length - 1);
        if (words[0].equals(Compiler.class.getName())) {
            Compiler.main(request);
        } else {
            StdioCompiler.main(request);
        }
        System.out.flush();
        System.err.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void rehearse(String[] sample) {
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        try {
            for (int i = 0; i < REHEARSALS && System.in.available() == 0; i++) {
                Compiler.main(sample);
            }
        } catch (Throwable failure) {
            Runtime.getRuntime().halt(FAILURE);
        }
        System.setOut(out);
    }
}
