from linreg import cost

x = [1, 2, 3]
y = [1, 2, 3]

for s in [0.0, 0.5, 1.0, 1.5, 2.0]:
    j = cost([0, s], x, y)
    print(s, "→ J =", round(j, 2))
