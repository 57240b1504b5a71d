class Main {
    static int turn(int a, int b, int d) {
        if (a > b) d--;
        else if (a < b) d++;
        return d;
    }
}
