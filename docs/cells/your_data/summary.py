import linreg

print(table)
print(linreg.fit(x, y))
