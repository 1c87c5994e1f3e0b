def add_up(numbers):
    total = 0
    # Add each number to total.
    return None
