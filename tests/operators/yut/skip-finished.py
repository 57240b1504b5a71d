def play(turn):
    for i in range(4):
        to = move(horse[i], dice[turn])
        if to == 32 or to not in horse:
            horse[i] = to
            play(turn + 1)
