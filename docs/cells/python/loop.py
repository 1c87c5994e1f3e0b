for n in [30, 50, 80]:
    print(n * 2)
print("end")
