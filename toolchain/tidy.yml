# Apart from build.yml: unlike Emscripten's version, this one skips library headers and is much faster.
channels: [conda-forge, nodefaults]
dependencies:
  - clang-tools=22.1.0
