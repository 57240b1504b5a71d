# The roll to the north was copied from the one to the south.
def to_east(top, low, e, w, s, t):
    top, e, low, w = w, top, e, low
    return top, low, e, w, s, t


def to_west(top, low, e, w, s, t):
    top, e, low, w = e, low, w, top
    return top, low, e, w, s, t


def to_south(top, low, e, w, s, t):
    top, s, low, t = t, top, s, low
    return top, low, e, w, s, t


def to_north(top, low, e, w, s, t):
    top, s, low, t = t, top, s, low
    return top, low, e, w, s, t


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


top, low, e, w, s, t = 1, 6, 3, 4, 5, 2
r, c, d, total = 0, 0, 0, 0
for _ in range(k):
    if not inside(r + dr[d], c + dc[d]):
        d = (d + 2) % 4
    r, c = r + dr[d], c + dc[d]
    if d == 0:
        top, low, e, w, s, t = to_east(top, low, e, w, s, t)
    elif d == 1:
        top, low, e, w, s, t = to_south(top, low, e, w, s, t)
    elif d == 2:
        top, low, e, w, s, t = to_west(top, low, e, w, s, t)
    else:
        top, low, e, w, s, t = to_north(top, low, e, w, s, t)
    total += points(r, c)
    if low > board[r][c]:
        d = (d + 1) % 4
    elif low < board[r][c]:
        d = (d + 3) % 4
print(total)
