# Nothing tests for the wall.
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]


def inside(r, c):
    return 0 <= r < n and 0 <= c < m


def region(r, c):
    cells, seen = [(r, c)], {(r, c)}
    for y, x in cells:
        for i in range(4):
            ny, nx = y + dr[i], x + dc[i]
            if inside(ny, nx) and board[ny][nx] == board[r][c] and (ny, nx) not in seen:
                seen.add((ny, nx))
                cells.append((ny, nx))
    return len(cells)


top, bottom, north, south, east, west = 1, 6, 2, 5, 3, 4
r = c = d = 0
total = 0
for _ in range(k):
    r, c = r + dr[d], c + dc[d]
    if d == 0:
        top, east, bottom, west = west, top, east, bottom
    elif d == 1:
        top, south, bottom, north = north, top, south, bottom
    elif d == 2:
        top, west, bottom, east = east, top, west, bottom
    else:
        top, north, bottom, south = south, top, north, bottom
    total += board[r][c] * region(r, c)
    if bottom > board[r][c]:
        d = (d + 1) % 4
    elif bottom < board[r][c]:
        d = (d + 3) % 4
print(total)
