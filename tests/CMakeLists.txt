file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp core/*.cpp support/*.cpp)
add_executable(unit_tests ${sources})
configure_own_target(unit_tests -O0)
target_link_libraries(unit_tests PRIVATE api app catch2 json)
target_include_directories(unit_tests PRIVATE .)
target_compile_definitions(unit_tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
set_target_properties(unit_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
if(EMSCRIPTEN)
  set_target_properties(unit_tests PROPERTIES SUFFIX .cjs)
  # Without assertions the tests share the product's system libraries.
  target_link_options(unit_tests PRIVATE -O1 -sASSERTIONS=0 -sNODERAWFS -sEXIT_RUNTIME)
endif()

add_subdirectory(fuzz EXCLUDE_FROM_ALL)
