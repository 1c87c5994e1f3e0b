def total_price(price, count):
    return None
