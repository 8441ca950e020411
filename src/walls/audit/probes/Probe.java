/**
 * Stand-ins for the standard queues, which write each push and pop to stderr in the form trace.rs reads.
 * This text is added below the program's own, so it can import nothing.
 */
final class WallbreakProbe {
    private static final int TRACE_BYTES = 800_000;
    private static final int MOST_FIELDS = 12;
    private static final java.io.PrintStream TRACE =
            new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.err));
    private static final java.util.Map<Object, Integer> QUEUES = new java.util.IdentityHashMap<>();
    private static int written;

    static class LinkedList<E> extends java.util.LinkedList<E> {
        LinkedList() {}
        LinkedList(java.util.Collection<? extends E> entries) { addAll(entries); }
        @Override public boolean add(E entry) { addLast(entry); return true; }
        @Override public boolean addAll(java.util.Collection<? extends E> entries) { return addEach(this, entries); }
        @Override public void addFirst(E entry) { pushing(this, "front", entry); super.addFirst(entry); }
        @Override public void addLast(E entry) { pushing(this, "back", entry); super.addLast(entry); }
        @Override public E poll() { return pollFirst(); }
        @Override public E pollFirst() { popping(this, "front"); return super.pollFirst(); }
        @Override public E pollLast() { popping(this, "back"); return super.pollLast(); }
        @Override public E removeFirst() { popping(this, "front"); return super.removeFirst(); }
        @Override public E removeLast() { popping(this, "back"); return super.removeLast(); }
        @Override public E remove(int index) { popping(this, index == 0 ? "front" : "back"); return super.remove(index); }
        @Override public java.util.Iterator<E> iterator() { popping(this, "front"); return super.iterator(); }
    }

    static class ArrayDeque<E> extends java.util.ArrayDeque<E> {
        ArrayDeque() {}
        ArrayDeque(int capacity) { super(capacity); }
        ArrayDeque(java.util.Collection<? extends E> entries) { addAll(entries); }
        @Override public void addFirst(E entry) { pushing(this, "front", entry); super.addFirst(entry); }
        @Override public void addLast(E entry) { pushing(this, "back", entry); super.addLast(entry); }
        @Override public E pollFirst() { popping(this, "front"); return super.pollFirst(); }
        @Override public E pollLast() { popping(this, "back"); return super.pollLast(); }
        @Override public java.util.Iterator<E> iterator() { popping(this, "front"); return super.iterator(); }
    }

    static class PriorityQueue<E> extends java.util.PriorityQueue<E> {
        PriorityQueue() {}
        PriorityQueue(int capacity) { super(capacity); }
        PriorityQueue(java.util.Comparator<? super E> order) { super(order); }
        PriorityQueue(int capacity, java.util.Comparator<? super E> order) { super(capacity, order); }
        PriorityQueue(java.util.Collection<? extends E> entries) { super(entries); }
        @Override public boolean offer(E entry) { pushing(this, "heap", entry); return super.offer(entry); }
        @Override public E poll() { popping(this, "heap"); return super.poll(); }
    }

    static class ConcurrentLinkedQueue<E> extends java.util.concurrent.ConcurrentLinkedQueue<E> {
        @Override public boolean offer(E entry) { pushing(this, "back", entry); return super.offer(entry); }
        @Override public E poll() { popping(this, "front"); return super.poll(); }
    }

    static class LinkedBlockingQueue<E> extends java.util.concurrent.LinkedBlockingQueue<E> {
        @Override public boolean offer(E entry) { pushing(this, "back", entry); return super.offer(entry); }
        @Override public void put(E entry) throws InterruptedException { offer(entry); }
        @Override public E poll() { popping(this, "front"); return super.poll(); }
        @Override public E take() throws InterruptedException { popping(this, "front"); return super.take(); }
    }

    static class ArrayList<E> extends java.util.ArrayList<E> {
        ArrayList() {}
        ArrayList(int capacity) { super(capacity); }
        ArrayList(java.util.Collection<? extends E> entries) { addAll(entries); }
        @Override public boolean add(E entry) { pushing(this, "back", entry); return super.add(entry); }
        @Override public boolean addAll(java.util.Collection<? extends E> entries) { return addEach(this, entries); }
        @Override public E remove(int index) { popping(this, index == 0 ? "front" : "back"); return super.remove(index); }
        @Override public java.util.Iterator<E> iterator() { popping(this, "front"); return super.iterator(); }
    }

    @SuppressWarnings("unchecked")
    private static <E> boolean addEach(java.util.Collection<E> queue, java.util.Collection<? extends E> entries) {
        for (Object entry : entries.toArray()) queue.add((E) entry);
        return !entries.isEmpty();
    }

    private static synchronized void pushing(java.util.Collection<?> queue, String end, Object entry) {
        QUEUES.putIfAbsent(queue, QUEUES.size());
        StringBuilder event = event("push", queue, end).append('\t').append(callerLine());
        describe(event.append('\t'), entry, null, 0);
        for (Object waiting : queue.toArray()) describe(event.append('\t'), waiting, null, 0);
        emit(event);
    }

    private static synchronized void popping(Object queue, String end) {
        if (QUEUES.containsKey(queue)) emit(event("pop", queue, end));
    }

    private static StringBuilder event(String kind, Object queue, String end) {
        return new StringBuilder("\n@queue\t").append(kind).append('\t').append(QUEUES.get(queue)).append('\t').append(end);
    }

    private static void emit(StringBuilder event) {
        TRACE.println(event);
        written += event.length();
        if (written > TRACE_BYTES) TRACE.println("@queue\tfull");
        TRACE.flush();
        if (written > TRACE_BYTES) Runtime.getRuntime().halt(0);
    }

    private static int callerLine() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String owner = frame.getClassName();
            if (!owner.startsWith("java.") && !owner.contains("WallbreakProbe")) return Math.max(frame.getLineNumber(), 0);
        }
        return 0;
    }

    private static void describe(StringBuilder text, Object value, Class<?> outer, int depth) {
        if (value == null || value instanceof java.lang.Number || value instanceof Boolean || value instanceof Enum) {
            text.append(value);
        } else if (value instanceof CharSequence || value instanceof java.lang.Character) {
            String shown = value.toString().replace('\t', ' ').replace('\n', ' ');
            text.append('"').append(shown, 0, Math.min(shown.length(), 40)).append('"');
        } else if (depth > 3 || value.getClass() == outer) {
            // A link to the entry before is no part of the state.
            text.append('?');
        } else if (value instanceof java.util.Collection) {
            describe(text, ((java.util.Collection<?>) value).toArray(), outer, depth);
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> pair = (java.util.Map.Entry<?, ?>) value;
            describe(text, new Object[] {pair.getKey(), pair.getValue()}, outer, depth);
        } else if (value.getClass().isArray()) {
            text.append('[');
            for (int i = 0; i < Math.min(java.lang.reflect.Array.getLength(value), MOST_FIELDS); i++) {
                describe(text.append(i == 0 ? "" : ", "), java.lang.reflect.Array.get(value, i), outer, depth + 1);
            }
            text.append(']');
        } else {
            describeFields(text, value, depth);
        }
    }

    private static void describeFields(StringBuilder text, Object value, int depth) {
        String name = value.getClass().getName();
        text.append(name, Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1, name.length()).append('(');
        String separator = "";
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
                text.append(separator).append(field.getName()).append('=');
                separator = ", ";
                try {
                    field.setAccessible(true);
                    describe(text, field.get(value), value.getClass(), depth + 1);
                } catch (IllegalAccessException | RuntimeException closed) {
                    text.append('?');
                }
            }
        }
        text.append(')');
    }
}
