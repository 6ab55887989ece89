package gavel.junit;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;

/**
 * Rewrites one of the instructor's files so that the tests which do not compile fail with the compiler's message, and the
 * others run. An error outside a test could change what any test means, so then all of the file's tests fail.
 * Lines keep their numbers.
 */
final class Salvage {
    private final Source source;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final NavigableMap<Integer, String> errors = new TreeMap<>();
    private final StringBuilder text;
    /** Why all of its tests fail, if they do. */
    String ruin;

    Salvage(Source source, CompilationUnitTree unit, SourcePositions positions) {
        this.source = source;
        this.unit = unit;
        this.positions = positions;
        text = new StringBuilder(source.getCharContent(true));
    }

    void note(Diagnostic<?> error) {
        int at = (int) error.getPosition();
        errors.putIfAbsent(at, error.getMessage(Locale.ROOT));
        if (ruin == null && unit.getTypeDecls().stream().noneMatch(type -> isInTest(type, at))) {
            ruin = errors.get(at);
        }
    }

    /** Takes on the ruin of a file that it builds on, and reports whether that is news. */
    boolean follow(Salvage other) {
        boolean falls = ruin == null && other.ruin != null && other.source.types.stream().anyMatch(source::mentions);
        if (falls) {
            ruin = other.ruin;
        }
        return falls;
    }

    /** Edits go from the end to the start, so that earlier positions stay true. */
    Source rewritten() {
        List<? extends Tree> types = unit.getTypeDecls();
        for (int i = types.size() - 1; i >= 0; i--) {
            if (types.get(i) instanceof ClassTree type && type.getExtendsClause() != null) {
                rewriteClass(type); // it may inherit tests
            } else {
                rewrite(types.get(i));
            }
        }
        unit.getImports().stream().filter(line -> errorIn(line) != null).forEach(this::blank);
        return new Source(source.path, text.toString());
    }

    private void rewrite(Tree member) {
        if (member instanceof ClassTree type && isInTest(type, -1)) {
            rewriteClass(type);
        } else if (member instanceof MethodTree method && isTest(method)) {
            rewriteTest(method);
        } else if (ruin != null) {
            blank(member);
        }
    }

    private void rewriteClass(ClassTree type) {
        for (int i = type.getMembers().size() - 1; i >= 0; i--) {
            rewrite(type.getMembers().get(i));
        }
        if (ruin != null) {
            type.getModifiers().getAnnotations().stream().filter(mark -> errorIn(mark) != null || nameOf(mark).matches("(Run|Extend)With")).forEach(this::blank);
        }
    }

    private void rewriteTest(MethodTree method) {
        String error = ruin != null ? ruin : errorIn(method);
        if (error == null) {
            return;
        }
        var stub = new StringBuilder();
        for (AnnotationTree mark : method.getModifiers().getAnnotations()) {
            // An expected exception would let the stub pass, and a source of cases may be gone.
            if (marksTest(mark)) {
                stub.append(nameOf(mark).matches("Test|Theory") ? "@" + mark.getAnnotationType() : "@org.junit.jupiter.api.Test").append(' ');
            } else if (errorIn(mark) == null) {
                stub.append(mark).append(' ');
            }
        }
        String message = "The test does not compile with your code: " + error;
        stub.append("public void ").append(method.getName()).append("() { throw new java.lang.LinkageError(\"")
            .append(message.replace("\\", "\\\\").replace("\"", "\\\"").replace("\r", "").replace("\n", "\\n")).append("\"); }");
        blank(method);
        text.insert(start(method), stub);
    }

    /** Any test will do for a position below 0. */
    private boolean isInTest(Tree member, int at) {
        return member instanceof ClassTree type ? type.getMembers().stream().anyMatch(inner -> isInTest(inner, at))
            : member instanceof MethodTree method && isTest(method) && (at < 0 || start(method) <= at && at < end(method));
    }

    private boolean isTest(MethodTree method) {
        boolean isJUnit3 = method.getName().toString().startsWith("test") && method.getParameters().isEmpty() && source.mentions("framework")
            && method.getModifiers().getFlags().contains(Modifier.PUBLIC);
        return method.getBody() != null && (isJUnit3 || method.getModifiers().getAnnotations().stream().anyMatch(Salvage::marksTest));
    }

    private static boolean marksTest(AnnotationTree mark) {
        return nameOf(mark).matches("(Parameterized|Repeated)?Test|Test(Factory|Template)|Theory");
    }

    private static String nameOf(AnnotationTree mark) {
        return mark.getAnnotationType().toString().replaceAll(".*\\.", "");
    }

    private String errorIn(Tree tree) {
        var first = errors.ceilingEntry(start(tree));
        return first != null && first.getKey() < end(tree) ? first.getValue() : null;
    }

    private void blank(Tree tree) {
        for (int i = start(tree); i < end(tree); i++) {
            if (text.charAt(i) != '\n') {
                text.setCharAt(i, ' ');
            }
        }
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
