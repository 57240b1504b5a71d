void play(int *taken, int *order) {
    for (int i = 0; i < 9; i++) {
        if (taken[order[i]]) continue;
        taken[order[i]] = 1;
    }
}
