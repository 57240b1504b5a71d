// Wrong: each route has its own 25, 30, 35 and 40, so pieces from two routes never block each other.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

const std::vector<int> ROUTES[] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};

struct Piece {
    int route, index;
    bool finished() const { return index >= static_cast<int>(ROUTES[route].size()); }
    bool operator==(Piece other) const { return route == other.route && index == other.index; }
};

int search(const int* roll, const int* end, const std::array<Piece, 4>& pieces, int total) {
    if (roll == end) return total;
    int best = 0;
    for (int chosen = 0; chosen < 4; ++chosen) {
        if (pieces[chosen].finished()) continue;
        Piece moved = {pieces[chosen].route, pieces[chosen].index + *roll};
        if (moved.route == 0 && moved.index % 5 == 0 && moved.index < 20) moved = {moved.index / 5, 0};
        if (!moved.finished() && std::count(pieces.begin(), pieces.end(), moved) > 0) continue;
        std::array<Piece, 4> after = pieces;
        after[chosen] = moved;
        int gain = moved.finished() ? 0 : ROUTES[moved.route][moved.index];
        best = std::max(best, search(roll + 1, end, after, total + gain));
    }
    return best;
}

int main() {
    int rolls[10];
    for (int& roll : rolls) std::cin >> roll;
    std::cout << search(rolls, rolls + 10, {}, 0) << '\n';
}
