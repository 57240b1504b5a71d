def walk(k, x, total):
    for _ in range(k):
        total += board[x]
        x += 1
