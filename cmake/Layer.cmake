# Gives a target the project's warnings and the optimisation level of its WebAssembly build.
function(configure_own_target target optimisation)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE ${optimisation})
  endif()
  # Eigen and the standard library are then parsed a few times, not once a file.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)
endfunction()

# Makes a library of every source file in the current folder and below it.
function(add_layer name optimisation)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  configure_own_target(${name} ${optimisation})
endfunction()
