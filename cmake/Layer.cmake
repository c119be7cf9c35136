# Gives a target the project's warnings and the optimisation flags of its WebAssembly build.
function(configure_own_target target)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE ${ARGN})
  endif()
  # Eigen and the standard library are then parsed a few times, not once a file.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)
endfunction()

# Makes a library of every source file in the current folder and below it. Those that match FAST are
# compiled for speed, and the others for size.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "FAST" "USES;FLAGS")
  file(GLOB_RECURSE small CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  add_library(${name} STATIC)
  if(layer_FAST)
    set(fast ${small})
    list(FILTER fast INCLUDE REGEX "${layer_FAST}")
    list(REMOVE_ITEM small ${fast})
    add_library(${name}_fast OBJECT ${fast})
    target_link_libraries(${name}_fast PRIVATE ${layer_USES})
    configure_own_target(${name}_fast -O2)
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}_fast>)
  endif()
  target_sources(${name} PRIVATE ${small})
  target_link_libraries(${name} PUBLIC ${layer_USES})
  configure_own_target(${name} -Oz ${layer_FLAGS})
endfunction()
