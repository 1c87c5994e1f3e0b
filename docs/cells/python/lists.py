sales = [30, 50, 80, 40]
print(sales[0])
print(sales[1])
print(len(sales))
