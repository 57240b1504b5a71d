int inside(int r, int c, int n, int m) {
    return r < n && c < n;
}
