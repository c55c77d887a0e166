def total():
    return 3
RATE = 2
