class Main {
    static int left(int d) {
        return (d - 1) % 4;
    }
}
