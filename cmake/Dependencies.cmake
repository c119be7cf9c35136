include(FetchContent)

# Only the library's own folder is exposed: the prefix also holds native system headers.
function(add_header_library name folder)
  cmake_path(GET folder FILENAME leaf)
  set(exposed "${CMAKE_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${exposed}")
  file(CREATE_LINK "${CLUSTERLAB_TOOLS}/include/${folder}" "${exposed}/${leaf}" SYMBOLIC)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE "${exposed}")
endfunction()

add_header_library(eigen eigen3/Eigen)
add_header_library(xsimd xsimd)
add_header_library(json nlohmann)
# Eigen is scalar in WebAssembly; the native tests should see the same order of operations.
target_compile_definitions(eigen INTERFACE EIGEN_DONT_VECTORIZE EIGEN_NO_IO)

# SOURCE_SUBDIR names no folder, which keeps CMake from running the libraries' own builds.
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git
                     GIT_TAG v1.90.1 GIT_SHALLOW ON SOURCE_SUBDIR none)
FetchContent_Declare(catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git
                     GIT_TAG v3.7.1 GIT_SHALLOW ON SOURCE_SUBDIR none)

FetchContent_MakeAvailable(catch2)
add_library(catch2 OBJECT "${catch2_SOURCE_DIR}/extras/catch_amalgamated.cpp")
target_include_directories(catch2 SYSTEM PUBLIC "${catch2_SOURCE_DIR}/extras")

if(EMSCRIPTEN)
  FetchContent_MakeAvailable(imgui)
  add_library(imgui STATIC)
  foreach(part imgui imgui_draw imgui_tables imgui_widgets)
    target_sources(imgui PRIVATE "${imgui_SOURCE_DIR}/${part}.cpp")
  endforeach()
  target_include_directories(imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}")
  target_compile_options(imgui PRIVATE -Os -w)
  # WebGL has no base vertex, so large draw lists need 32-bit indices.
  target_compile_definitions(imgui PUBLIC
    ImDrawIdx=unsigned IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEBUG_TOOLS
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_FILE_FUNCTIONS)
endif()
