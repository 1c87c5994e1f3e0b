high = 31
if high > 25:
    print("ice cream")
else:
    print("cocoa")
