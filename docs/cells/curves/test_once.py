from linreg import fit, rmse


def part(years, degree):
    data = datasets.japan_ice_cream
    x, y = data(years=years)
    z = (x - 20) / 10
    return powers(z, degree), y


train = range(2009, 2015)
valid = [2015, 2016]
test = [2017, 2018]

thetas, scores = {}, {}
for d in range(1, 10):
    t = fit(*part(train, d)).theta
    score = rmse(t, *part(valid, d))
    thetas[d], scores[d] = t, score

d = min(scores, key=scores.get)
last = rmse(thetas[d], *part(test, d))
print("degree:", d)
print("valid:", round(scores[d]))
print("test:", round(last))
