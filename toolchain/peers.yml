# The tools that Clusterlab is compared with, by `npm run fixtures` and `npm run bench`.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - numpy=2.4.6
  - scipy=1.17.1
  - scikit-learn=1.9.1
  - scikit-fuzzy=0.5.0
  - fastcluster=1.3.0
  - r-base=4.6.1
