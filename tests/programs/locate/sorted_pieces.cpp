// Each position keeps the first total that reaches it, not the best.
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
using namespace std;

int score[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int nxt[33], blue[33];

int main() {
    for (int i = 0; i < 32; i++) nxt[i] = i + 1;
    nxt[20] = nxt[32] = 32;
    nxt[23] = nxt[25] = 29;
    nxt[31] = 20;
    blue[5] = 21, blue[10] = 24, blue[15] = 26;
    map<array<int, 4>, int> totals;
    totals[{0, 0, 0, 0}] = 0;
    for (int roll; scanf("%d", &roll) == 1;) {
        map<array<int, 4>, int> later;
        for (auto &known : totals) {
            for (int i = 0; i < 4; i++) {
                array<int, 4> horse = known.first;
                if (horse[i] == 32) continue;
                int to = blue[horse[i]] ? blue[horse[i]] : nxt[horse[i]];
                for (int s = 1; s < roll; s++) to = nxt[to];
                if (to != 32 && count(horse.begin(), horse.end(), to)) continue;
                horse[i] = to;
                sort(horse.begin(), horse.end());
                later.emplace(horse, known.second + score[to]);
            }
        }
        totals = later;
    }
    int best = 0;
    for (auto &known : totals) best = max(best, known.second);
    printf("%d\n", best);
}
