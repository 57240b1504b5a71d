import sys
from functools import lru_cache

N, M, K = map(int, input().split(' '))
board = [list(map(int, input().split(' '))) for _ in range(N)]
STEP = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # 동 남 서 북


@lru_cache(None)
def gain(r, c):
    todo, seen = [(r, c)], {(r, c)}
    for y, x in todo:
        for dy, dx in STEP:
            ny, nx = y + dy, x + dx
            if 0 <= ny < N and 0 <= nx < M and (ny, nx) not in seen and board[ny][nx] == board[r][c]:
                seen.add((ny, nx))
                todo.append((ny, nx))
    return len(seen) * board[r][c]


up, north, east = 1, 2, 3
r = c = d = ans = 0
while K > 0:
    if not (0 <= r + STEP[d][0] < N and 0 <= c + STEP[d][1] < M):
        d = (d + 2) % 4
    r, c = r + STEP[d][0], c + STEP[d][1]
    up, north, east = [(7 - east, north, up), (north, 7 - up, east),
                       (east, north, 7 - up), (7 - north, up, east)][d]
    ans += gain(r, c)
    if 7 - up > board[r][c]:
        d = (d + 1) % 4
    elif 7 - up < board[r][c]:
        d = (d - 1) % 4
print(ans)
