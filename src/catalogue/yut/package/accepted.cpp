// Tries every piece for every roll. Squares have indices, since their numbers repeat.
#include <algorithm>
#include <iostream>

// 0 is the start, 1-20 the ring, 21-28 the shortcuts, and 29-31 the way from the centre.
const int FINISH = 32;
const int NUMBER[] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                      34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
const int NEXT[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                    18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
const int NO_WAY = -1000;

int rolls[10], pieces[4];

int landing(int from, int roll) {
    int square = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : NEXT[from];
    while (--roll > 0) square = NEXT[square];
    return square;
}

int best_from(int turn) {
    if (turn == 10) return 0;
    int best = NO_WAY;
    for (int& piece : pieces) {
        int from = piece, to = landing(from, rolls[turn]);
        if (from == FINISH || (to != FINISH && std::count(pieces, pieces + 4, to) > 0)) continue;
        piece = to;
        best = std::max(best, NUMBER[to] + best_from(turn + 1));
        piece = from;
    }
    return best;
}

int main() {
    for (int& roll : rolls) std::cin >> roll;
    std::cout << best_from(0) << '\n';
}
