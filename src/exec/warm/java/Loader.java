package jusawi;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Loads a program's classes anew for one run, so that its static fields start afresh.
 *
 * <p>Calls of System.exit are pointed at {@link Worker#exit}. A class that reaches for anything
 * else of the whole JVM sends the run to a JVM of its own.
 */
final class Loader extends URLClassLoader {
    /** Starts of "class.member", for what would outlast a run or bypass its streams. */
    private static final String[] SHARED = {
        "java/io/FileDescriptor.",
        "java/lang/ClassLoader.getSystem",
        "java/lang/Process",
        "java/lang/Runtime.addShutdownHook",
        "java/lang/Runtime.ex",
        "java/lang/Runtime.halt",
        "java/lang/System.clearProperty",
        "java/lang/System.getProperties",
        "java/lang/System.setPropert",
        "java/lang/System.setSecurityManager",
        "java/lang/Thread.setDefault",
        "java/util/Locale.setDefault",
        "java/util/TimeZone.setDefault",
        "java/util/concurrent/CompletableFuture.",
        "java/util/concurrent/ForkJoin",
        "java/util/logging/",
        "sun/misc/",
    };

    // Tags of the constant pool (JVM specification, 4.4), and the size of each tag's entry.
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    private static final int[] SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final int POOL_COUNT_AT = 8;

    /** The classes of the latest class path, ready to define: most runs repeat a build. */
    private static Map<String, byte[]> latestClasses = new HashMap<>();
    private static List<String> latestPath;

    private final Map<String, byte[]> classes;
    private final Set<String> names = ConcurrentHashMap.newKeySet();

    Loader(String[] classPath) throws IOException {
        super(urls(classPath), getSystemClassLoader().getParent());
        if (!Arrays.asList(classPath).equals(latestPath)) {
            latestPath = Arrays.asList(classPath);
            latestClasses = new HashMap<>();
        }
        classes = latestClasses;
    }

    private static URL[] urls(String[] classPath) throws IOException {
        URL[] urls = new URL[classPath.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = new File(classPath[i]).toURI().toURL();
        }
        return urls;
    }

    boolean defined(String name) {
        return names.contains(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Worker.class.getName())) {
            return Worker.class;
        }
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) {
                    throw new ClassNotFoundException(name);
                }
                bytes = adapt(readAll(file));
            } catch (IOException | IndexOutOfBoundsException error) {
                throw Worker.needsOwnJvm();
            }
            classes.put(name, bytes);
        }
        names.add(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    // InputStream.readAllBytes needs Java 9.
    private static byte[] readAll(InputStream file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[8192];
        for (int count; (count = file.read(block)) > 0; ) {
            bytes.write(block, 0, count);
        }
        return bytes.toByteArray();
    }

    /** The class with two more constants, which name Worker, and with System.exit using them. */
    private static byte[] adapt(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(POOL_COUNT_AT);
        int[] starts = new int[count];
        int end = POOL_COUNT_AT + 2;
        for (int index = 1; index < count; index++) {
            int tag = bytes[end];
            starts[index] = end;
            end += SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            if (tag == LONG || tag == DOUBLE) {
                index++;
            }
        }
        for (int start : starts) {
            int tag = start == 0 ? 0 : bytes[start];
            if (tag == STRING) {
                String text = textOf(file, starts, start);
                if (text.startsWith("/dev/") || text.startsWith("/proc/")) {
                    throw Worker.needsOwnJvm();
                }
            } else if (tag >= FIELD && tag <= INTERFACE_METHOD) {
                String member = textOf(file, starts, starts[file.getChar(start + 1)])
                        + "." + textOf(file, starts, starts[file.getChar(start + 3)]);
                if (member.equals("java/lang/System.exit")) {
                    file.putChar(start + 1, (char) (count + 1));
                }
                for (String shared : SHARED) {
                    if (member.startsWith(shared)) {
                        throw Worker.needsOwnJvm();
                    }
                }
            }
        }
        file.putChar(POOL_COUNT_AT, (char) (count + 2));
        ByteArrayOutputStream adapted = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(adapted);
        out.write(bytes, 0, end);
        out.writeByte(UTF8);
        out.writeUTF(Worker.class.getName().replace('.', '/'));
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return adapted.toByteArray();
    }

    /** The text that the constant at `start` points to first: a string, or a name. */
    private static String textOf(ByteBuffer file, int[] starts, int start) {
        int text = starts[file.getChar(start + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
