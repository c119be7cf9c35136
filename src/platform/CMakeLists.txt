# Writes NAME.mjs and NAME.wasm, which scripts/build.mjs bundles with web/.
function(add_module name)
  add_executable(${name} js_value.cpp table_reader.cpp ${ARGN})
  target_link_libraries(${name} PRIVATE api)
  configure_own_target(${name} -Os)
  set_target_properties(${name} PROPERTIES
    SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
  target_link_options(${name} PRIVATE
    -O2 -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=wasmBinary,locateFile,canvas)
endfunction()

add_module(headless headless.cpp)

add_module(page page.cpp js_events.cpp window.cpp)
target_link_libraries(page PRIVATE ui gl)
target_link_options(page PRIVATE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
