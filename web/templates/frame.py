{{remarks}}

import numpy as np

columns = [{{columns}}]
point_names = [{{names}}]


def rows(text):
    return np.array(text.split(), dtype=float).reshape(-1, len(columns))


{{#script.points}}
points = rows("""{{points}}""")

{{#script.start}}
start = rows("""{{start}}""")

{{call}}
print(columns, centers, sep="\n")
print(dict(zip(point_names, labels.tolist())) if point_names else labels)

{{#script.check}}
expected = rows("""{{centers}}""")
same = centers.shape == expected.shape and np.abs(centers - expected).max() <= {{closeness}}
print({{"script.same}} if same else {{"script.different}})
