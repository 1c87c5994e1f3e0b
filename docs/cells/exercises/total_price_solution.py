def total_price(price, count):
    return price * count
