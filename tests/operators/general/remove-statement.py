def walk(k):
    step()
    for _ in range(k):
        step()
