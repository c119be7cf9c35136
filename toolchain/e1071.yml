# For `npm run prove-scripts`. Apart from peers.yml, as e1071 is not built for the R there.
channels: [conda-forge, nodefaults]
dependencies:
  - r-base=4.5
  - r-e1071=1.7_17
