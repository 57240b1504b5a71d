int inside(int x, int n) {
    return x > 0 && x <= n;
}
