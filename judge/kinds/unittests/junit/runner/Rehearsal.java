package gavel.junit;

import java.io.IOException;
import java.util.Arrays;

/** Compiles and runs in one JVM, to list the classes that both load. Arguments: the folder of the classes, then the compiler's. */
final class Rehearsal {
    public static void main(String[] args) throws IOException {
        ProjectCompiler.main(Arrays.copyOfRange(args, 1, args.length));
        Runner.main(new String[] {args[0], "SuiteTestEngine"});
    }
}
