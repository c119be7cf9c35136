# Packs the page's WebAssembly and fonts.
channels: [conda-forge, nodefaults]
dependencies:
  - xz=5.8.3
