size = 0
for row in board:
    size += len(row)
