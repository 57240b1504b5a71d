#include <cstdio>
#include <cstring>

int n, m, k, board[20][20];
bool seen[20][20];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};
int top = 1, north = 2, east = 3;

bool inside(int r, int c) { return r >= 0 && c >= 0 && r < n && c <= m; }

int fill(int r, int c) {
    seen[r][c] = true;
    int size = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (inside(nr, nc) && !seen[nr][nc] && board[nr][nc] == board[r][c]) size += fill(nr, nc);
    }
    return size;
}

void roll(int d) {
    int old = top;
    if (d == 0) { top = 7 - east; east = old; }
    else if (d == 1) { top = north; north = 7 - old; }
    else if (d == 2) { top = east; east = 7 - old; }
    else { top = 7 - north; north = old; }
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &board[r][c]);
    int r = 0, c = 0, d = 0, total = 0;
    while (k--) {
        if (!inside(r + dr[d], c + dc[d])) d = (d + 2) % 4;
        r += dr[d];
        c += dc[d];
        roll(d);
        memset(seen, 0, sizeof(seen));
        total += fill(r, c) * board[r][c];
        if (7 - top > board[r][c]) d = (d + 1) % 4;
        else if (7 - top < board[r][c]) d = (d - 1) % 4;
    }
    printf("%d\n", total);
}
