// Wrong: the die tips before the wall is looked at, so in a bounce it tips the wrong way.
#include <iostream>
#include <numeric>

const int NORTH_FACE = 2;
int value[400], leader[400], members[400];

int find(int cell) { return leader[cell] == cell ? cell : leader[cell] = find(leader[cell]); }

void join_if_equal(int one, int other) {
    if (value[one] == value[other]) leader[find(one)] = find(other);
}

// `ahead` goes under the die, and the old bottom comes up behind it.
void tip(int& bottom, int& ahead, int& behind) {
    behind = bottom;
    bottom = ahead;
    ahead = 7 - behind;
}

int main() {
    int rows, columns, moves;
    std::cin >> rows >> columns >> moves;
    std::iota(leader, leader + 400, 0);
    for (int cell = 0; cell < rows * columns; ++cell) {
        std::cin >> value[cell];
        if (cell % columns > 0) join_if_equal(cell, cell - 1);
        if (cell >= columns) join_if_equal(cell, cell - columns);
    }
    for (int cell = 0; cell < rows * columns; ++cell) ++members[find(cell)];

    int bottom = 6, north = NORTH_FACE, south = 7 - NORTH_FACE, east = 3, west = 4;
    int row = 0, column = 0, down = 0, right = 1, total = 0;
    while (moves-- > 0) {
        if (right != 0) tip(bottom, right > 0 ? east : west, right > 0 ? west : east);
        if (down != 0) tip(bottom, down > 0 ? south : north, down > 0 ? north : south);
        if (row + down < 0 || row + down == rows) down = -down;
        if (column + right < 0 || column + right == columns) right = -right;
        row += down;
        column += right;

        int cell = row * columns + column;
        total += value[cell] * members[find(cell)];
        if (bottom != value[cell]) {
            int sense = bottom > value[cell] ? 1 : -1, old_down = down;
            down = sense * right;
            right = -sense * old_down;
        }
    }
    std::cout << total << '\n';
}
