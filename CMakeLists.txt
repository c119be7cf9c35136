cmake_minimum_required(VERSION 3.28)
project(clusterlab LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A seed must give the same bits everywhere, so no fused multiply-add.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions -DNDEBUG -Wno-version-check)
  add_link_options(-fwasm-exceptions -Wno-version-check
                   -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Layer.cmake)

add_subdirectory(src/core)
add_subdirectory(src/api)
add_subdirectory(src/app)
if(EMSCRIPTEN)
  add_subdirectory(src/ui)
  add_subdirectory(src/gl)
  add_subdirectory(src/platform)
endif()
add_subdirectory(tests)
