package gavel.junit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.SimpleJavaFileObject;

/** A file to compile, with what it declares. */
final class Source extends SimpleJavaFileObject {
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}+");

    final String path;
    private final String text;
    private Set<String> words;

    /** Is empty or ends in a dot, as are the scopes. */
    String prefix = "";
    /** The simple names of the top-level types. */
    final List<String> types = new ArrayList<>();
    /** The simple names of what its classes extend or implement, and those of their methods that others can call. */
    final Set<String> parents = new HashSet<>();
    final Set<String> methods = new HashSet<>();
    /** The packages and classes whose members are imported with a star. */
    final List<String> scopes = new ArrayList<>(List.of("java.lang."));

    Source(String path, String text) {
        super(new File(path).toURI(), Kind.SOURCE);
        this.path = path;
        this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Takes what is not UTF-8 for Latin-1, as older editors on Windows save it. */
    static Source read(String path) throws IOException {
        try (var file = new FileInputStream(path)) {
            byte[] bytes = file.readAllBytes();
            String text = new String(bytes, UTF_8);
            return new Source(path, text.getBytes(UTF_8).length == bytes.length ? text : new String(bytes, ISO_8859_1));
        }
    }

    void describe(CompilationUnitTree tree) {
        if (tree.getPackageName() != null) {
            prefix = tree.getPackageName() + ".";
        }
        for (var declaration : tree.getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                types.add(type.getSimpleName().toString());
                describe(type);
            }
        }
        for (var declaration : tree.getImports()) {
            String imported = declaration.getQualifiedIdentifier().toString();
            if (imported.endsWith("*")) {
                scopes.add(imported.substring(0, imported.length() - 1));
            }
        }
    }

    private void describe(ClassTree type) {
        var supertypes = new ArrayList<Tree>(type.getImplementsClause());
        if (type.getExtendsClause() != null) {
            supertypes.add(type.getExtendsClause());
        }
        for (Tree supertype : supertypes) {
            String name = supertype.toString().split("<", 2)[0];
            parents.add(name.substring(name.lastIndexOf('.') + 1));
        }
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) {
                describe(nested);
            } else if (member instanceof MethodTree method && !method.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
                methods.add(method.getName().toString());
            }
        }
    }

    /** Strings count, since tests also find classes by reflection. */
    boolean mentions(String word) {
        if (words == null) {
            words = new HashSet<>();
            for (var matcher = WORD.matcher(text); matcher.find();) {
                words.add(matcher.group());
            }
        }
        return words.contains(word);
    }

    @Override
    public String getName() {
        return path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Any class may be public, whatever the file is called. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
    }
}
