int blocks(int to, int *taken) {
    if (taken[to]) return 1;
    return to == 32 ? -1 : 0;
}
