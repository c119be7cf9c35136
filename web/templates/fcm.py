import skfuzzy

m = {{m}}
first = skfuzzy.cmeans_predict(points.T, start, m, error=0, maxiter=2, seed=1)[0]
centers, memberships, *_ = skfuzzy.cmeans(points.T, len(start), m, error=0, maxiter={{iterations}}, init=first)
labels = memberships.argmax(axis=0)
print(memberships.T[:20].round(3))
