int outside(int r, int c) {
    return r > 19 || c > 19;
}
