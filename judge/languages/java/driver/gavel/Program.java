package gavel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A solution's compiled classes, by name. */
record Program(Map<String, byte[]> classes) {
    /** Names, as class files spell them, of the ways to state that outlives a class loader. */
    private static final String[] SHARED_STATE = {
        "setOut", "setErr", "setIn", "setPropert", "getProperties", "clearProperty", "setDefault", "setSecurityManager",
        "finalize", "loadLibrary", "getClassLoader", "forName", "findStatic",
        "java/lang/Thread", "java/util/Timer", "Executor", "ForkJoin", "CompletableFuture", "SubmissionPublisher", "parallel",
        "java/lang/Process", "getRuntime", "java/util/ServiceLoader", "java/lang/ref/", "java/lang/reflect/", "java/io/File",
        "allocateDirect", "java/nio/channels/", "java/nio/file/", "java/net/", "java/security/", "java/time/zone/", "javax/",
        "java/sql/", "java/util/logging/", "java/awt/Toolkit", "java/awt/EventQueue",
    };

    static Program read(String path) throws IOException {
        var classes = new HashMap<String, byte[]>();
        try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(path)))) {
            for (int count = in.readInt(); count > 0; count--) {
                classes.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
        }
        return new Program(classes);
    }

    void save(String path) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(path)))) {
            out.writeInt(classes.size());
            for (var entry : classes.entrySet()) {
                out.writeUTF(entry.getKey());
                out.writeInt(entry.getValue().length);
                out.write(entry.getValue());
            }
        }
    }

    /** Whether a test could change the JVM for the next. A false alarm costs only a JVM for each test. */
    boolean mayTouchSharedState() {
        for (byte[] code : classes.values()) {
            String text = new String(code, ISO_8859_1);
            for (String name : SHARED_STATE) {
                if (text.contains(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns a loader in which every static field starts anew. */
    ClassLoader freshLoader() {
        return new ClassLoader(Program.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] code = classes.get(name);
                if (code == null) {
                    return super.loadClass(name, resolve);
                }
                synchronized (this) {
                    Class<?> loaded = findLoadedClass(name);
                    return loaded != null ? loaded : defineClass(name, code, 0, code.length);
                }
            }
        };
    }
}
