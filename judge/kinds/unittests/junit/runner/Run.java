package gavel.junit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Turns JUnit's events for one file, which are about a tree of nodes, into the judge's, which are about methods. */
final class Run implements TestExecutionListener {
    /** A method, with all its cases. Those of JUnit 4 take turns with other methods'. */
    private static final class Test {
        final String id;
        /** The nodes that must finish before it has. */
        final Set<TestIdentifier> open = new HashSet<>();
        Map<String, Object> failure;
        String skipReason = "";
        boolean passedOnce;
        boolean ended;

        Test(String id) {
            this.id = id;
        }
    }

    private final Judge judge;
    private final Index index;
    private final Discovery discovery;
    final TestPlan plan;
    private final Map<String, Test> tests = new LinkedHashMap<>();
    private final Map<TestIdentifier, Test> owners = new HashMap<>();
    /** Those that have finished. They end when the next starts, so that a class's tear-down can still fail its last. */
    private final Set<Test> finished = new LinkedHashSet<>();
    private Test current;

    Run(Judge judge, Index index, Discovery discovery, TestPlan plan) {
        this.judge = judge;
        this.index = index;
        this.discovery = discovery;
        this.plan = plan;
        for (TestIdentifier root : plan.getRoots()) {
            plan.getDescendants(root).forEach(node -> adopt(node, node));
        }
    }

    private void adopt(TestIdentifier node, TestIdentifier last) {
        String id = discovery.idOf(node.getSource(), node.getDisplayName(), node.isTest());
        if (id != null && judge.wants(id) && ownerOf(node) == null) {
            Test test = tests.computeIfAbsent(id, Test::new);
            test.open.add(last);
            owners.put(node, test);
        }
    }

    private Test ownerOf(TestIdentifier node) {
        Test owner = owners.get(node);
        return owner != null ? owner : plan.getParent(node).map(this::ownerOf).orElse(null);
    }

    /** Lists the tests that a node is part of, or that are in it, in the order in which they run. */
    private Set<Test> testsOf(TestIdentifier node) {
        var found = new LinkedHashSet<Test>();
        Test owner = ownerOf(node);
        if (owner == null) {
            plan.getChildren(node).forEach(child -> found.addAll(testsOf(child)));
        } else if (!owner.ended) {
            found.add(owner);
        }
        return found;
    }

    /** A class with parameters makes its methods' nodes as it goes, so any may come until the engine has finished. */
    @Override
    public synchronized void dynamicTestRegistered(TestIdentifier node) {
        TestIdentifier root = node;
        while (plan.getParent(root).isPresent()) {
            root = plan.getParent(root).get();
        }
        adopt(node, root);
    }

    @Override
    public synchronized void executionStarted(TestIdentifier node) {
        start(node);
    }

    private void start(TestIdentifier node) {
        for (Test test : testsOf(node)) {
            if (!finished.contains(test)) {
                settle();
                current = test;
                judge.send("start", test.id);
                return;
            }
        }
    }

    @Override
    public synchronized void executionSkipped(TestIdentifier node, String reason) {
        testsOf(node).forEach(test -> test.skipReason = String.valueOf(reason));
        finish(node);
    }

    @Override
    public synchronized void executionFinished(TestIdentifier node, TestExecutionResult result) {
        Throwable thrown = result.getThrowable().orElseGet(() -> new AssertionError("JUnit gave no cause."));
        Test owner = ownerOf(node);
        if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
            if (owner != null && plan.getChildren(node).isEmpty()) {
                owner.passedOnce = true;
            }
        } else if (result.getStatus() == TestExecutionResult.Status.ABORTED && isTheTests(thrown)) {
            testsOf(node).forEach(test -> test.skipReason = String.valueOf(thrown.getMessage()));
        } else {
            boolean isCase = owner != null && (!owners.containsKey(node) || node.getDisplayName().endsWith("]"));
            fail(node, new Failure(thrown, isCase ? node.getDisplayName() + ": " : "", index));
        }
        finish(node);
    }

    /** A student's code must not skip the cases that it finds hard. */
    private boolean isTheTests(Throwable abort) {
        return abort.getClass().getClassLoader() != null && abort.getClass().getName().matches("org\\.(junit|opentest4j)\\..*")
            && Arrays.stream(abort.getStackTrace()).noneMatch(index::isStudents);
    }

    private void fail(TestIdentifier node, Failure failure) {
        if (Discovery.isPlaceholder(node.getDisplayName())) {
            judge.send("broken", withId(failure.result, discovery.file));
        }
        Set<Test> failed = testsOf(node);
        for (Test test : failed) {
            test.failure = test.failure == null ? failure.result : test.failure;
        }
        if (failure.spoils) {
            finished.addAll(failed);
            settle();
            judge.leave("restart");
        }
    }

    private void finish(TestIdentifier node) {
        var closed = new HashSet<>(plan.getDescendants(node));
        closed.add(node);
        for (Test test : testsOf(node)) {
            if (test.open.removeAll(closed) && test.open.isEmpty()) {
                finished.add(test);
            }
        }
        // Jupiter makes a test's instance before it says that the test has started, and that may hang or crash.
        if (ownerOf(node) == owners.get(node) || ownerOf(node) == null) {
            plan.getParent(node).ifPresent(parent -> {
                List<TestIdentifier> siblings = new ArrayList<>(plan.getChildren(parent));
                int next = siblings.indexOf(node) + 1;
                if (next < siblings.size()) {
                    start(siblings.get(next));
                }
            });
        }
    }

    /** Ends the tests that have finished. */
    synchronized void settle() {
        for (Test test : finished) {
            test.ended = true;
            Map<String, Object> result = test.failure != null ? test.failure
                : test.passedOnce ? Map.of("status", "passed") : Map.of("status", "skipped", "message", test.skipReason);
            judge.send("end", withId(result, test.id));
        }
        finished.clear();
    }

    /** Fails the test that is running, and leaves the rest to a new process. */
    synchronized void abandon(Map<String, Object> failure) {
        if (current != null && !current.ended) {
            current.failure = current.failure == null ? failure : current.failure;
            finished.add(current);
        }
        settle();
        judge.leave("restart");
    }

    static Map<String, Object> withId(Map<String, Object> result, String id) {
        var named = new HashMap<>(result);
        named.put("id", id);
        return named;
    }
}
