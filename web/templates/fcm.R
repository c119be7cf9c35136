fit <- e1071::cmeans(points, start, m = {{m}}, iter.max = {{iterations}}, control = list(reltol = 1e-300))
centers <- fit$centers
labels <- fit$cluster
print(round(head(fit$membership, 20), 3))
