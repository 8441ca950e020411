import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;

/**
 * Runs a main class in a new class loader, once for each byte on descriptor 2, so that its statics start
 * afresh. Answers 's' or 'f', in upper case when this JVM is no longer fit for another run, or '?' when
 * the heap has had to grow or a thread has died. Standard input and output are files that the judge resets.
 * The arguments are a folder or a jar, and the class.
 */
public class WarmWorker {
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static Path classes;
    private static volatile Run current;

    public static void main(String[] args) throws Exception {
        InputStream requests = new FileInputStream(FileDescriptor.err);
        OutputStream replies = new FileOutputStream(FileDescriptor.err);
        InputStream stdin = new FileInputStream(FileDescriptor.in);
        OutputStream stdout = new FileOutputStream(FileDescriptor.out);
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        ThreadGroup group = new ThreadGroup("main");
        Path given = new File(args[0]).toPath();
        classes = Files.isDirectory(given) ? given : FileSystems.newFileSystem(given, (ClassLoader) null).getPath("/");
        ClassLoader library = new Loader(ClassLoader.getSystemClassLoader().getParent(), true);
        long firstHeap = Runtime.getRuntime().totalMemory();
        while (requests.read() >= 0) {
            Run run = current = new Run(library, args[1]);
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            System.setIn(new BufferedInputStream(stdin) {
                @Override public void close() {}
            });
            System.setOut(new PrintStream(new BufferedOutputStream(run.gate(stdout)), true, "UTF-8"));
            System.setErr(new PrintStream(run.gate(null)));
            Thread.setDefaultUncaughtExceptionHandler(run);
            new Thread(group, run, "main").start();
            // A program that closes the descriptors themselves has closed them for good.
            boolean fit = awaitThreads(group, run) && FileDescriptor.in.valid() && FileDescriptor.out.valid();
            boolean isDoubtful = run.lostThread || Runtime.getRuntime().totalMemory() > firstHeap + (8 << 20);
            char reply = isDoubtful ? '?' : run.failed ? 'f' : 's';
            replies.write(fit ? reply : Character.toUpperCase(reply));
        }
    }

    /** Waits as a JVM does before it exits, and says whether no thread is left. */
    private static boolean awaitThreads(ThreadGroup group, Run run) throws InterruptedException {
        while (true) {
            Thread[] threads = new Thread[group.activeCount() + 1];
            int count = group.enumerate(threads);
            Thread awaited = null;
            for (int i = 0; i < count; i++) {
                if (!threads[i].isDaemon()) awaited = threads[i];
            }
            if (awaited == null) return count == 0;
            boolean hadExited = run.exited;
            awaited.join(50);
            if (hadExited && awaited.isAlive()) return false;
        }
    }

    /** What the program's calls to System.exit are pointed at. */
    public static void exit(int status) {
        Run run = current;
        if (!run.exited) run.failed = (status & 0xff) != 0;
        run.exited = true;
        throw new Error("exit");
    }

    /** Loads the program's classes; or Kotlin's library, less the part that holds unread input. */
    private static class Loader extends ClassLoader {
        private final boolean isLibrary;

        Loader(ClassLoader parent, boolean isLibrary) {
            super(parent);
            this.isLibrary = isLibrary;
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (isLibrary && (!name.startsWith("kotlin.") || name.startsWith("kotlin.io."))) throw new ClassNotFoundException(name);
            if (name.equals(WarmWorker.class.getName())) return WarmWorker.class;
            synchronized (classFiles) {
                byte[] bytes = classFiles.get(name);
                if (bytes == null) {
                    try {
                        bytes = redirectExit(Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class")));
                    } catch (IOException missing) {
                        throw new ClassNotFoundException(name, missing);
                    }
                    classFiles.put(name, bytes);
                }
                return defineClass(name, bytes, 0, bytes.length);
            }
        }
    }

    private static final class Run extends Loader implements Runnable, Thread.UncaughtExceptionHandler {
        private final String mainClass;
        volatile boolean failed;
        volatile boolean exited;
        volatile boolean lostThread;

        Run(ClassLoader library, String mainClass) {
            super(library, false);
            this.mainClass = mainClass;
        }

        @Override public void run() {
            try {
                start(Class.forName(mainClass, true, this));
            } catch (Throwable thrown) {
                failed |= !exited;
            }
        }

        @Override public void uncaughtException(Thread thread, Throwable thrown) {
            if (!exited) lostThread = true;
        }

        /** From Java 25 on, a main method need not be public or static, nor take arguments. */
        private static void start(Class<?> type) throws Exception {
            Method main;
            try {
                main = type.getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException absent) {
                main = type.getDeclaredMethod("main");
            }
            Object target = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                target = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(target, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        }

        /** A stream that the program cannot close, and that drops whatever is written after an exit. */
        OutputStream gate(final OutputStream target) {
            return new OutputStream() {
                @Override public void write(int b) throws IOException {
                    write(new byte[] {(byte) b}, 0, 1);
                }

                @Override public void write(byte[] bytes, int start, int length) throws IOException {
                    if (target != null && !exited) target.write(bytes, start, length);
                }
            };
        }
    }

    /** Adds this class to a class file's constant pool, and makes it the owner of System.exit there. */
    private static byte[] redirectExit(byte[] classFile) throws IOException {
        final int utf8 = 1, classRef = 7, methodRef = 10;
        // The size of each kind of constant, by its tag.
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(classFile);
        int count = file.getChar(8);
        int[] starts = new int[count];
        String[] texts = new String[count];
        int end = 10;
        for (int i = 1; i < count; i++) {
            int tag = classFile[end];
            starts[i] = end + 1;
            end += 1 + sizes[tag];
            if (tag == utf8) {
                int length = file.getChar(starts[i]);
                texts[i] = new String(classFile, end, length, StandardCharsets.ISO_8859_1);
                end += length;
            }
            if (sizes[tag] == 8) i++;
        }
        for (int start : starts) {
            if (start == 0 || classFile[start - 1] != methodRef) continue;
            String owner = texts[file.getChar(starts[file.getChar(start)])];
            String method = texts[file.getChar(starts[file.getChar(start + 2)])];
            if (owner.equals("java/lang/System") && method.equals("exit")) file.putChar(start, (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(classFile, 0, end);
        out.write(utf8);
        out.writeUTF(WarmWorker.class.getName());
        out.write(classRef);
        out.writeShort(count);
        out.write(classFile, end, classFile.length - end);
        return patched.toByteArray();
    }
}
