/* A blocked move is passed over, and the play goes on. */
#include <stdio.h>

int score[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int nxt[33], blue[33], dice[10], order[10], best;

void play(void) {
    int horse[4] = {0, 0, 0, 0}, sum = 0;
    for (int turn = 0; turn < 10; turn++) {
        int from = horse[order[turn]], empty = 1;
        if (from == 32) return;
        int to = blue[from] ? blue[from] : nxt[from];
        for (int s = 1; s < dice[turn]; s++) to = nxt[to];
        for (int j = 0; j < 4; j++)
            if (to != 32 && horse[j] == to) empty = 0;
        if (empty) {
            horse[order[turn]] = to;
            sum += score[to];
        }
    }
    if (sum > best) best = sum;
}

void choose(int turn, int used) {
    if (turn == 10) {
        play();
        return;
    }
    for (int i = 0; i < 4 && i <= used; i++) {
        order[turn] = i;
        choose(turn + 1, used + (i == used));
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    for (int i = 0; i < 32; i++) nxt[i] = i + 1;
    nxt[20] = nxt[32] = 32;
    nxt[23] = nxt[25] = 29;
    nxt[31] = 20;
    blue[5] = 21, blue[10] = 24, blue[15] = 26;
    choose(0, 0);
    printf("%d\n", best);
    return 0;
}
