package gavel.junit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the instructor's test classes, file by file. Arguments: the folder of the classes, then the engines to leave out. */
final class Runner {
    private final Judge judge = new Judge();
    private final Index index;
    private final Launcher launcher;
    private final List<Run> runs = new ArrayList<>();
    private volatile Run current;
    /** Freed when the heap is full, so that there is room to say so. */
    private byte[] reserve = new byte[1 << 20];

    private Runner(List<String> args) throws IOException {
        index = new Index(args.get(0));
        var config = LauncherConfig.builder().enableTestEngineAutoRegistration(false).enableTestExecutionListenerAutoRegistration(false);
        ServiceLoader.load(TestEngine.class).stream().filter(engine -> !args.contains(engine.type().getSimpleName()))
            .forEach(engine -> config.addTestEngines(engine.get()));
        launcher = LauncherFactory.create(config.build());
    }

    public static void main(String[] args) throws IOException {
        var runner = new Runner(List.of(args));
        Runtime.getRuntime().addShutdownHook(new Thread(runner::reportExit));
        runner.index.suite.forEach(runner::load);
        runner.runs.forEach(runner::execute);
        runner.judge.leave("done");
    }

    private void load(String file, List<String> classes) {
        if (!judge.wantsFile(file)) {
            return;
        }
        // JUnit 4 makes a class's parameters while it looks for tests, and may call the student's code for that.
        judge.send("load", file);
        var discovery = new Discovery(judge, file);
        try {
            runs.add(new Run(judge, index, discovery, launcher.discover(discovery.request(classes))));
            judge.send("found", new ArrayList<>(discovery.found.values()));
        } catch (Throwable thrown) {
            judge.send("broken", Run.withId(new Failure(thrown, "", index).result, file));
        }
    }

    private void execute(Run run) {
        current = run;
        try {
            launcher.execute(run.plan, run);
        } catch (Throwable thrown) { // Jupiter lets an OutOfMemoryError through
            reserve = null;
            run.abandon(new Failure(thrown, "", index).result);
        }
        run.settle();
    }

    private void reportExit() {
        for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
            if (current != null && Arrays.stream(frames).anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"))) {
                current.abandon(Map.of("status", "errored", "message", "System.exit was called before the test had ended.",
                    "trace", Failure.trace(frames, index)));
            }
        }
    }
}
