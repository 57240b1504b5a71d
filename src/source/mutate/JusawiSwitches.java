/** Says which variant runs at each site, and stops a variant that does not end. */
final class JusawiSwitches {
    static final int[] ON = new int[1 << 13];
    private static int steps;

    // The control file holds the steps allowed, a variant's number, and the sites that it changes.
    static {
        try (java.io.BufferedReader in = new java.io.BufferedReader(new java.io.FileReader("CONTROL_FILE"), 256)) {
            java.lang.String[] words = in.readLine().split(" ");
            steps = java.lang.Integer.parseInt(words[0]);
            for (int at = 2; at < words.length; at++) {
                ON[java.lang.Integer.parseInt(words[at])] = java.lang.Integer.parseInt(words[1]);
            }
        } catch (java.io.IOException error) {
            throw new java.lang.IllegalStateException(error);
        }
    }

    private JusawiSwitches() {}

    static void step() {
        if (--steps < 0) {
            throw new java.lang.Error();
        }
    }
}
