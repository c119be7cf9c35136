# Apart from build.yml: Emscripten's package pins Binaryen 117, which cannot optimise its output.
channels: [conda-forge, nodefaults]
dependencies:
  - binaryen=121
