// Wrong: squares are compared by their numbers, though six numbers stand on two squares each.
#include <iostream>

const int FINISH = 99;

struct Square {
    int number;
    bool inner;
};

Square step(Square from, bool first) {
    if (from.number >= 40) return {FINISH, false};
    if (!from.inner && first && from.number == 10) return {13, true};
    if (!from.inner && first && from.number == 20) return {22, true};
    if (!from.inner && first && from.number == 30) return {28, true};
    if (!from.inner) return {from.number + 2, false};
    switch (from.number) {
        case 13: case 16: return {from.number + 3, true};
        case 22: return {24, true};
        case 28: case 27: return {from.number - 1, true};
        case 19: case 24: case 26: return {25, true};
        default: return {from.number + 5, true};
    }
}

int rolls[10], answer;
Square pieces[4];
bool occupied[FINISH + 1];

void choose(int turn, int total) {
    if (turn == 10 && total > answer) answer = total;
    for (int chosen = 0; chosen < 4 && turn < 10; ++chosen) {
        const Square from = pieces[chosen];
        Square to = from;
        for (int count = 0; count < rolls[turn]; ++count) to = step(to, count == 0);
        bool blocked = occupied[to.number] && to.number != from.number && to.number != FINISH;
        if (from.number == FINISH || blocked) continue;
        pieces[chosen] = to;
        occupied[from.number] = false;
        occupied[to.number] = true;
        choose(turn + 1, total + to.number % FINISH);
        occupied[to.number] = false;
        occupied[from.number] = true;
        pieces[chosen] = from;
    }
}

int main() {
    for (int turn = 0; turn < 10; ++turn) std::cin >> rolls[turn];
    choose(0, 0);
    std::cout << answer << '\n';
}
