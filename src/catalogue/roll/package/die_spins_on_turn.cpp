// Wrong: a turn also spins the die about its vertical axis. It should change the heading only.
#include <algorithm>
#include <iostream>
#include <set>

const int NORTH_FACE = 2;
// Cells are numbered row by row, inside a border of zeros.
const int WIDTH = 22, STEP[] = {1, WIDTH, -1, -WIDTH};
int board[WIDTH * WIDTH];

void collect(int cell, std::set<int>& region) {
    if (!region.insert(cell).second) return;
    for (int step : STEP) {
        if (board[cell + step] == board[cell]) collect(cell + step, region);
    }
}

int main() {
    int rows, columns, moves;
    std::cin >> rows >> columns >> moves;
    for (int index = 0; index < rows * columns; ++index) {
        std::cin >> board[(index / columns + 1) * WIDTH + index % columns + 1];
    }
    int sides[] = {3, 7 - NORTH_FACE, 4, NORTH_FACE};
    int bottom = 6, cell = WIDTH + 1, heading = 0, total = 0;
    for (int move = 0; move < moves; ++move) {
        if (board[cell + STEP[heading]] == 0) heading ^= 2;
        cell += STEP[heading];
        sides[heading ^ 2] = bottom;
        bottom = sides[heading];
        sides[heading] = 7 - sides[heading ^ 2];

        std::set<int> region;
        collect(cell, region);
        total += board[cell] * static_cast<int>(region.size());

        int quarters = bottom > board[cell] ? 1 : bottom < board[cell] ? 3 : 0;
        heading = (heading + quarters) % 4;
        std::rotate(sides, sides + (4 - quarters) % 4, sides + 4);
    }
    std::cout << total << '\n';
}
