STEP = [(1, 0), (0, -1), (-1, 0), (0, 1)]
board = [[0] * 101 for _ in range(101)]
path = []
for _ in range(int(input())):
    x, y, d, g = map(int, input().split())
    path = [d]
    for _ in range(g):
        path += [(p + 1) % 4 for p in path[::-1]]
    board[x][y] = 1
    for p in path:
        x += STEP[p][0]
        y += STEP[p][1]
        board[x][y] = 1
total = 0
for i in range(100):
    for j in range(100):
        if board[i][j] and board[i + 1][j] and board[i][j + 1] and board[i + 1][j + 1]:
            total += 1
print(total)
