def size(x, y):
    for k in range(4):
        nx = x + dx[k]
        ny = y + dy[k]
        if 0 <= nx < n and 0 <= ny < m:
            visit(nx, ny)
def step(r, c, d):
    r += dx[d]
    c += dy[d]
