def change(paid, price):
    return paid - price


print(change(500, 150))
print(change(1000, 380))
