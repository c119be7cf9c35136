channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - clang-tools=21.1.8
  - compiler-rt=21.1.8
  - cmake=4.4.4
  - ninja=1.13.2
  - eigen=5.0.1
  - xsimd=14.2.0
  - nlohmann_json=3.12.0
