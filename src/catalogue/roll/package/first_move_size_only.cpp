// Wrong: the first move is played apart from the rest, and scores the region's size alone.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

const int NORTH_FACE = 2;
const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};
// Faces are top, north, east, west, south, bottom. For each heading, where each face comes from.
const std::string SOURCES[] = {"310542", "152304", "215043", "402351"};

struct Cell {
    int row, column;
    Cell next(int way) const { return {row + DOWN[way], column + RIGHT[way]}; }
};

int board[22][22];
int& at(Cell cell) { return board[cell.row][cell.column]; }

int count_region(Cell first) {
    bool queued[22][22] = {};
    queued[first.row][first.column] = true;
    std::queue<Cell> waiting;
    int count = 0;
    for (waiting.push(first); !waiting.empty(); waiting.pop(), ++count) {
        for (int way = 0; way < 4; ++way) {
            Cell near = waiting.front().next(way);
            if (at(near) != at(first) || queued[near.row][near.column]) continue;
            queued[near.row][near.column] = true;
            waiting.push(near);
        }
    }
    return count;
}

int main() {
    int rows, columns, moves;
    std::cin >> rows >> columns >> moves;
    for (int row = 1; row <= rows; ++row) {
        for (int column = 1; column <= columns; ++column) std::cin >> at({row, column});
    }
    std::vector<int> faces = {4, NORTH_FACE, 1, 6, 7 - NORTH_FACE, 3};
    Cell die = {1, 2};
    int way = 0, total = count_region(die);
    for (int move = 2; move <= moves; ++move) {
        if (faces[5] != at(die)) way = (way + (faces[5] > at(die) ? 1 : 3)) % 4;
        if (at(die.next(way)) == 0) way = (way + 2) % 4;
        die = die.next(way);
        const std::vector<int> before = faces;
        for (int face = 0; face < 6; ++face) faces[face] = before[SOURCES[way][face] - '0'];
        total += at(die) * count_region(die);
    }
    std::cout << total << '\n';
}
