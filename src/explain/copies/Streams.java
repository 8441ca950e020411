/** Stands in for Scanner and System.out, and reads and prints in bulk. */
class WallbreakStreams implements AutoCloseable {
    static final java.io.PrintStream OUT =
        new java.io.PrintStream(new java.io.BufferedOutputStream(System.out, 1 << 16));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(OUT::flush));
    }

    private final String text;
    private int at;

    WallbreakStreams(java.io.InputStream in) {
        try {
            text = new String(in.readAllBytes());
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private int nextWord() {
        int start = at;
        while (start < text.length() && text.charAt(start) <= ' ') start++;
        return start;
    }

    boolean hasNext() { return nextWord() < text.length(); }
    boolean hasNextInt() { return hasNext(); }
    boolean hasNextLine() { return at < text.length(); }
    int nextInt() { return Integer.parseInt(next()); }
    long nextLong() { return Long.parseLong(next()); }
    double nextDouble() { return Double.parseDouble(next()); }
    public void close() {}

    String next() {
        int start = at = nextWord();
        while (at < text.length() && text.charAt(at) > ' ') at++;
        return text.substring(start, at);
    }

    String nextLine() {
        int start = at, end = text.indexOf('\n', at);
        at = (end < 0 ? text.length() : end) + 1;
        return text.substring(start, at - 1);
    }
}
