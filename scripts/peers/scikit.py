"""Runs scikit-learn, scikit-fuzzy or fastcluster on one problem.

scripts/lib/peers.mjs describes the arguments and the answer.
"""

import json
import sys
import time

import numpy as np


def fastest(work, seconds):
    """The least time in milliseconds of as many runs as fill `seconds`, and the last result."""
    times = []
    while not times or sum(times) < seconds:
        before = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - before)
    return 1000 * min(times), result


def clustering(centers, labels, iterations):
    return {
        "centers": centers.ravel().tolist(),
        "labels": labels.tolist(),
        "iterations": int(iterations),
    }


def k_means(points, start, iterations, seconds):
    import sklearn.cluster

    def timed(algorithm):
        model = sklearn.cluster.KMeans(
            len(start), init=start, n_init=1, max_iter=iterations, tol=0, algorithm=algorithm
        )
        return fastest(lambda: model.fit(points), seconds)

    milliseconds, fit = min(timed("lloyd"), timed("elkan"), key=lambda timing: timing[0])
    result = clustering(fit.cluster_centers_, fit.labels_, fit.n_iter_)
    return sklearn.__version__, milliseconds, result


def c_means(points, start, iterations, seconds, m):
    import skfuzzy

    # scikit-fuzzy starts from memberships, so it is asked for those of the start centres.
    first = skfuzzy.cmeans_predict(points.T, start, m, error=0, maxiter=2, seed=1)[0]
    milliseconds, (centers, memberships, *_, done, _) = fastest(
        lambda: skfuzzy.cmeans(points.T, len(start), m, error=0, maxiter=iterations, init=first),
        seconds,
    )
    return skfuzzy.__version__, milliseconds, clustering(centers, memberships.argmax(axis=0), done)


def ward(points, _start, _iterations, seconds):
    import fastcluster

    milliseconds, merges = fastest(lambda: fastcluster.linkage_vector(points, "ward"), seconds)
    return fastcluster.__version__, milliseconds, {"increases": (merges[:, 2] ** 2 / 2).tolist()}


def main(tool, path, dimensions, k, iterations, seconds, *parameters):
    rows = np.fromfile(path).reshape(-1, int(dimensions))
    run = {"scikit-learn": k_means, "scikit-fuzzy": c_means, "fastcluster": ward}[tool]
    version, milliseconds, result = run(
        rows[int(k) :], rows[: int(k)], int(iterations), float(seconds), *map(float, parameters)
    )
    print(json.dumps({"version": version, "milliseconds": milliseconds, **result}))


main(*sys.argv[1:])
