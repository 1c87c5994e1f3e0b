size = 1
for i in range(3):
    size = size * 2
    print(i, size)
