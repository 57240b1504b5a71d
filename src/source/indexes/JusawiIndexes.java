
/** Reports each index out of range, and the writes that last stored its value. */
final class JusawiIndexes {
    private static final long[] values = new long[256];
    private static final long[] times = new long[256];
    private static long now;

    private JusawiIndexes() {}

    static void write(int write, Object value) {
        if (value instanceof Number) {
            values[write] = ((Number) value).longValue();
            times[write] = ++now;
        }
    }

    static int index(int site, int length, int index) {
        if (index < 0 || index >= length) {
            String report = "\njusawi-index " + site + " " + index + " " + length;
            for (int write = 0; write < times.length; write++) {
                if (times[write] != 0 && values[write] == index) {
                    report += " " + write + " " + times[write];
                }
            }
            System.err.println(report);
        }
        return index;
    }
}
