price = 150
count = 2
count = count + 1
print(price * count)
