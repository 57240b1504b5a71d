y, x = 2, 3
print(board[x][y])
