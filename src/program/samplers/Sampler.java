import java.io.*;
import java.lang.management.*;
import java.lang.reflect.Method;
import java.net.*;

/** Runs a main class, and writes its busy threads' stacks to stderr. The arguments are a folder or a jar, and the class. */
public class Sampler {
    private static final int DEEPEST = 80;

    public static void main(String[] args) throws Exception {
        long end = System.currentTimeMillis() + Long.parseLong(System.getenv("WALLBREAK_SAMPLE_MS"));
        PrintStream stderr = new PrintStream(new FileOutputStream(FileDescriptor.err), true, "UTF-8");
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Thread sampler = new Thread(() -> {
            while (System.currentTimeMillis() < end) {
                for (ThreadInfo thread : threads.getThreadInfo(threads.getAllThreadIds(), DEEPEST)) {
                    if (thread != null && thread.getThreadState() == Thread.State.RUNNABLE) write(thread, stderr);
                }
                java.util.concurrent.locks.LockSupport.parkNanos(10_000_000);
            }
            Runtime.getRuntime().halt(0);
        });
        sampler.setDaemon(true);
        sampler.start();
        ClassLoader loader = new URLClassLoader(new URL[] {new File(args[0]).toURI().toURL()}, ClassLoader.getSystemClassLoader().getParent());
        Method main = loader.loadClass(args[1]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    private static void write(ThreadInfo thread, PrintStream stderr) {
        StringBuilder dump = new StringBuilder("Stack (most recent call first):\n");
        for (StackTraceElement frame : thread.getStackTrace()) {
            dump.append("  File \"").append(frame.getFileName()).append("\", line ").append(frame.getLineNumber()).append(" in f\n");
        }
        stderr.print(dump);
    }
}
