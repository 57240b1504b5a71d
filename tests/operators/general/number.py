def left(d):
    return (d + 2) % 4
