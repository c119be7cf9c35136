fit <- kmeans(points, if (length(start) == 1) 1 else start, iter.max = {{maxIterations}}, algorithm = "Lloyd")
centers <- fit$centers
labels <- fit$cluster
