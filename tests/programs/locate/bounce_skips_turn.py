# A bounce is made after the step, and the turn sits in the else of the wall test.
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


def tipped(die, d):
    up, north, east = die
    if d == 0:
        return [7 - east, north, up]
    if d == 1:
        return [north, 7 - up, east]
    if d == 2:
        return [east, north, 7 - up]
    return [7 - north, up, east]


die = [1, 2, 3]
r = c = d = ans = 0
for _ in range(K):
    die = tipped(die, d)
    r, c = r + STEP[d][0], c + STEP[d][1]
    if not (0 <= r < N and 0 <= c < M):
        d = (d + 2) % 4
        r, c = r + 2 * STEP[d][0], c + 2 * STEP[d][1]
        die = tipped(tipped(die, d), d)
    elif 7 - die[0] > board[r][c]:
        d = (d + 1) % 4
    elif 7 - die[0] < board[r][c]:
        d = (d - 1) % 4
    ans += gain(r, c)
print(ans)
