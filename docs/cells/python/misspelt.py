price = 150
count = 3
print(prise * count)
