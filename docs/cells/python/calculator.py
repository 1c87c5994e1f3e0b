print(150 + 80)
print(150 * 3)  # times
print(150 / 4)  # divided by
print(5**2)  # squared
