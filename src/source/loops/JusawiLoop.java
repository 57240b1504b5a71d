/** One pass through a loop: counts its rounds, and notices if it gets nowhere. See mod.rs. */
final class JusawiLoop {
    private static final int LONG = 1024;
    private static final long[] LOWS = new long[1 /* sites */];
    private static final long[] HIGHS = new long[LOWS.length];
    private static final long[] ERAS = new long[LOWS.length];
    private static final long[] RECORDS = new long[1 /* loops */];
    private static long progress;
    private static long era = 1;
    private static long patience;

    private final int number;
    private final boolean judged;
    private long rounds;
    private long progressSeen;
    private long idleRounds;

    JusawiLoop(int number, int judged) {
        this.number = number;
        this.judged = judged == 1;
    }

    void round() {
        if (++rounds < LONG) {
            return;
        }
        if (rounds == LONG) {
            // What an earlier pass has reached must not hide this one's progress.
            era++;
            patience = patience > 0 ? patience : readPatience();
        }
        if (rounds >= 2 * RECORDS[number]) {
            RECORDS[number] = rounds;
            report("long");
        }
        if (progressSeen != progress) {
            progressSeen = progress;
            idleRounds = 0;
        } else if (++idleRounds == patience && judged) {
            report("stuck");
            java.lang.System.exit(1);
        }
    }

    static long see(int site, int mayGrow, long value) {
        if (ERAS[site] != era) {
            ERAS[site] = era;
            LOWS[site] = value;
            HIGHS[site] = value;
        } else if (value < LOWS[site]) {
            LOWS[site] = value;
        } else if (value > HIGHS[site] && mayGrow == 0) {
            HIGHS[site] = value;
        } else {
            return value;
        }
        progress++;
        return value;
    }

    static double see(int site, int mayGrow, double value) {
        see(site, mayGrow, Double.doubleToLongBits(value));
        return value;
    }

    static boolean see(int site, int mayGrow, boolean value) {
        return value;
    }

    static <T> T see(int site, int mayGrow, T value) {
        if (value instanceof java.lang.Number) {
            see(site, mayGrow, ((java.lang.Number) value).doubleValue());
        }
        return value;
    }

    private static long readPatience() {
        try (java.io.BufferedReader control =
                new java.io.BufferedReader(new java.io.FileReader("CONTROL_FILE"))) {
            return Long.parseLong(control.readLine());
        } catch (java.io.IOException error) {
            return Long.MAX_VALUE;
        }
    }

    private void report(String what) {
        try (java.io.Writer trace = new java.io.FileWriter("TRACE_FILE", true)) {
            trace.append(what).append(' ').append(Integer.toString(number)).append(' ');
            trace.append(Long.toString(rounds)).append('\n');
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }
}
