def add_up(numbers):
    total = 0
    for n in numbers:
        total = total + n
    return total
