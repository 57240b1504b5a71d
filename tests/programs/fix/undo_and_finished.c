#include <stdio.h>

int next[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
                22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int score[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
                 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int shortcut[33], taken[33], rolls[10], piece[4], best;

void play(int turn, int total) {
    if (turn == 10) {
        if (total > best) best = total;
        return;
    }
    for (int i = 0; i < 4 && i <= turn; i++) {
        int from = piece[i];
        int to = shortcut[from] ? shortcut[from] : next[from];
        for (int step = 1; step < rolls[turn]; step++) to = next[to];
        if (to != 32 && taken[to]) continue;
        taken[from] = 0;
        taken[to] = 1;
        piece[i] = to;
        play(turn + 1, total + score[to]);
        piece[i] = from;
        taken[to] = 0;
    }
}

int main(void) {
    shortcut[5] = 21;
    shortcut[10] = 24;
    shortcut[15] = 26;
    for (int i = 0; i < 10; i++) scanf("%d", &rolls[i]);
    play(0, 0);
    printf("%d\n", best);
    return 0;
}
