from sklearn.cluster import KMeans

fit = KMeans(len(start), init=start, n_init=1, max_iter={{maxIterations}}, tol=0).fit(points)
centers, labels = fit.cluster_centers_, fit.labels_
