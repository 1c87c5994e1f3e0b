def larger(a, b):
    if a > b:
        return a
    else:
        return b
