# The bounce reverses a copy of the heading.
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
def inside(r, c):
    return 0 <= r < n and 0 <= c < m
def points(r, c):
    todo, seen = [(r, c)], {(r, c)}
    for y, x in todo:
        for i in range(4):
            cell = (y + dr[i], x + dc[i])
            if inside(*cell) and cell not in seen and board[cell[0]][cell[1]] == board[r][c]:
                todo.append(cell); seen.add(cell)
    return len(todo) * board[r][c]


up, north, east = 1, 2, 3
r, c, total = 0, 0, 0
heading = 0
for _ in range(k):
    way = heading
    nr, nc = r + dr[way], c + dc[way]
    if not inside(nr, nc):
        way = (way + 2) % 4
        nr, nc = r + dr[way], c + dc[way]
    r, c = nr, nc
    up, north, east = [(7 - east, north, up), (north, 7 - up, east),
                       (east, north, 7 - up), (7 - north, up, east)][way]
    total += points(r, c)
    if 7 - up > board[r][c]:
        heading = (heading + 1) % 4
    elif 7 - up < board[r][c]:
        heading = (heading + 3) % 4
print(total)
