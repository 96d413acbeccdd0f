import math


def place(n, k):
    if n == 0:
        return 0, 0
    h = 2 ** (n - 1)
    part, rest = divmod(k, h * h)
    r, c = place(n - 1, rest)
    return [(c, r), (r, c + h), (r + h, c + h), (2 * h - 1 - c, h - 1 - r)][part]


for _ in range(int(input())):
    n, a, b = map(int, input().split())
    p, q = place(n, a - 1), place(n, b - 1)
    square = (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2
    print((math.isqrt(400 * square) + 1) // 2)
