routes = [
    list(range(0, 41, 2)),
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]
rolls = list(map(int, input().split()))


def play(turn, pieces):
    if turn == 10:
        return 0
    best = -1000
    for route, at in set(pieces):
        others = list(pieces)
        others.remove((route, at))
        at += rolls[turn]
        if at >= len(routes[route]):
            best = max(best, play(turn + 1, others))
            continue
        if route == 0 and at in (5, 10, 15):
            route, at = at // 5, 0
        if (route, at) not in others:
            best = max(best, routes[route][at] + play(turn + 1, others + [(route, at)]))
    return best


print(play(0, [(0, 0)] * 4))
