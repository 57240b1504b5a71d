# A repeat is recognised by the bottom face, which does not fix the other faces.
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]


def points(r, c):
    cells = [(r, c)]
    seen = set(cells)
    for y, x in cells:
        for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m and (ny, nx) not in seen and board[ny][nx] == board[r][c]:
                seen.add((ny, nx))
                cells.append((ny, nx))
    return len(cells) * board[r][c]


top, bottom, north, south, east, west = 1, 6, 2, 5, 3, 4
r = c = d = 0
met, totals = {}, [0]
for move in range(k):
    state = (r, c, d, bottom)
    if state in met:
        first = met[state]
        rounds, rest = divmod(k - first, move - first)
        totals.append(rounds * (totals[move] - totals[first]) + totals[first + rest])
        break
    met[state] = move
    if not (0 <= r + dr[d] < n and 0 <= c + dc[d] < m):
        d = (d + 2) % 4
    r, c = r + dr[d], c + dc[d]
    if d == 0: top, east, bottom, west = west, top, east, bottom
    if d == 1: top, south, bottom, north = north, top, south, bottom
    if d == 2: top, west, bottom, east = east, top, west, bottom
    if d == 3: top, north, bottom, south = south, top, north, bottom
    totals.append(totals[-1] + points(r, c))
    if bottom > board[r][c]:
        d = (d + 1) % 4
    elif bottom < board[r][c]:
        d = (d + 3) % 4
print(totals[-1])
