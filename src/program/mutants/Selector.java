
/** Tells a copy of a program which form each of its places has. */
class WallbreakMutant {
    static int form;
    private static final int MOST_PRINTED = 200;
    private static final int[] FORMS = new int[1 << 14];
    private static final long TURN;
    private static long fuel, turns;

    static {
        try (java.io.Reader file = new java.io.FileReader(java.lang.System.getenv("WALLBREAK_MUTANT"))) {
            java.io.StreamTokenizer numbers = new java.io.StreamTokenizer(file);
            fuel = next(numbers);
            TURN = next(numbers);
            for (long place; (place = next(numbers)) >= 0; ) FORMS[(int) place % FORMS.length] = (int) next(numbers);
        } catch (java.io.IOException error) {
            throw new java.lang.Error(error);
        }
    }

    private static long next(java.io.StreamTokenizer numbers) throws java.io.IOException {
        return numbers.nextToken() == java.io.StreamTokenizer.TT_EOF ? -1 : (long) numbers.nval;
    }

    static int pick(int place) {
        if (--fuel < 0) throw new java.lang.Error();
        return form = FORMS[place % FORMS.length];
    }

    /** The outcome of a test, switched if it is the turn for that. */
    static boolean now(boolean isTrue, java.lang.Object... values) {
        if (TURN == 0 && turns < MOST_PRINTED) {
            java.lang.StringBuilder mark = new java.lang.StringBuilder(isTrue ? "\u00011 " : "\u00010 ");
            for (java.lang.Object value : values) mark.append(value).append(' ');
            java.lang.System.out.print(mark.append('\1'));
            java.lang.System.out.flush();
        }
        return isTrue != (++turns == TURN);
    }
}
