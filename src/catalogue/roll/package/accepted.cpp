// Plays every move. Opposite faces add up to 7, so three faces describe the die.
#include <iostream>
#include <vector>

const int NORTH_FACE = 2;
enum Heading { EAST, SOUTH, WEST, NORTH };
const int ROW_STEP[] = {0, 1, 0, -1}, COLUMN_STEP[] = {1, 0, -1, 0};

struct Die {
    int bottom, north, east;

    Die tipped(int heading) const {
        if (heading == EAST) return {east, north, 7 - bottom};
        if (heading == WEST) return {7 - east, north, bottom};
        if (heading == NORTH) return {north, 7 - bottom, east};
        return {7 - north, bottom, east};
    }
};

int rows, columns, moves, board[20][20];

bool inside(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
}

int region_size(int row, int column, int value, std::vector<bool>& seen) {
    if (!inside(row, column) || board[row][column] != value) return 0;
    if (seen[row * columns + column]) return 0;
    seen[row * columns + column] = true;
    int size = 1;
    for (int way = 0; way < 4; ++way) {
        size += region_size(row + ROW_STEP[way], column + COLUMN_STEP[way], value, seen);
    }
    return size;
}

int main() {
    std::cin >> rows >> columns >> moves;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) std::cin >> board[row][column];
    }
    Die die = {6, NORTH_FACE, 3};
    int row = 0, column = 0, heading = EAST, total = 0;
    while (moves--) {
        if (!inside(row + ROW_STEP[heading], column + COLUMN_STEP[heading])) {
            heading = (heading + 2) % 4;
        }
        row += ROW_STEP[heading];
        column += COLUMN_STEP[heading];
        die = die.tipped(heading);
        int value = board[row][column];
        std::vector<bool> seen(rows * columns);
        total += value * region_size(row, column, value, seen);
        if (die.bottom > value) heading = (heading + 1) % 4;
        if (die.bottom < value) heading = (heading + 3) % 4;
    }
    std::cout << total << '\n';
}
