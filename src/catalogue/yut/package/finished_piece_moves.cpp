// Wrong: a piece that has finished may be chosen again, which amounts to passing.
#include <iostream>
#include <map>
#include <vector>

// A square is its number, plus 100 for each shortcut and 400 after the centre.
const int FINISH = 500;
std::map<int, int> onward;
int rolls[10], best;

void link(const std::vector<int>& path) {
    for (std::size_t step = 1; step < path.size(); ++step) onward[path[step - 1]] = path[step];
}

void play(int turn, std::vector<int> pieces, int total) {
    if (turn == 10) {
        if (total > best) best = total;
        return;
    }
    for (int chosen = 0; chosen < 4; ++chosen) {
        int from = pieces[chosen];
        if (chosen > 0 && from == pieces[chosen - 1]) continue;
        int to = from == 10 ? 113 : from == 20 ? 222 : from == 30 ? 328 : onward[from];
        for (int step = 1; step < rolls[turn]; ++step) to = onward[to];
        bool taken = false;
        for (int other : pieces) taken |= other == to && to != FINISH;
        if (taken) continue;
        pieces[chosen] = to;
        play(turn + 1, pieces, total + to % 100);
        pieces[chosen] = from;
    }
}

int main() {
    for (int square = 0; square < 40; square += 2) link({square, square + 2});
    link({113, 116, 119, 425, 430, 435, 40, FINISH, FINISH});
    link({222, 224, 425});
    link({328, 327, 326, 425});
    for (int turn = 0; turn < 10; ++turn) std::cin >> rolls[turn];
    play(0, {0, 0, 0, 0}, 0);
    std::cout << best << '\n';
}
