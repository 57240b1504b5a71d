#include <cstdio>
#include <cstring>

struct Die { int top, north, east, way; };
Die die = {1, 2, 3, 0};
int n, m, k, board[20][20];
bool seen[20][20];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

bool inside(int r, int c) { return r >= 0 && c >= 0 && r < n && c < m; }

int fill(int r, int c) {
    seen[r][c] = true;
    int size = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (inside(nr, nc) && !seen[nr][nc] && board[nr][nc] == board[r][c]) size += fill(nr, nc);
    }
    return size;
}

Die rolled(Die d) {
    if (d.way == 0) return {7 - d.east, d.north, d.top, d.way};
    if (d.way == 1) return {d.north, 7 - d.top, d.east, d.way};
    if (d.way == 2) return {d.east, d.north, 7 - d.top, d.way};
    return {7 - d.north, d.top, d.east, d.way};
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &board[r][c]);
    int r = 0, c = 0, total = 0;
    while (k--) {
        if (!inside(r + dr[die.way], c + dc[die.way])) die.way = (die.way + 2) % 4;
        r += dr[die.way];
        c += dc[die.way];
        die = rolled(die);
        memset(seen, 0, sizeof(seen));
        total += fill(r, c) * board[r][c];
        int bottom = 7 - die.top, cell = board[r][c];
        die = {die.top, die.north, die.east, (die.way + (bottom > cell) + 2 * (bottom < cell)) % 4};
    }
    printf("%d\n", total);
}
