from linreg import fit, rmse


def part(years, degree):
    data = datasets.japan_ice_cream
    x, y = data(years=years)
    z = (x - 20) / 10
    return powers(z, degree), y


train = [2009, 2010, 2011, 2012, 2013, 2014]
valid = [2015, 2016]
test = [2017, 2018]

lowest = 9999
for d in [1, 2, 3, 4, 5, 6, 7, 8, 9]:
    t = fit(*part(train, d)).theta
    score = rmse(t, *part(valid, d))
    if score < lowest:
        lowest = score
        best, theta = d, t

last = rmse(theta, *part(test, best))
print("degree:", best)
print("valid:", round(lowest))
print("test:", round(last))
