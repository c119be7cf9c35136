add_layer(gl USES app imgui)
# The shaders are taken in with #embed, which C++ has only from C++26 on.
target_compile_options(gl PRIVATE --embed-dir=${PROJECT_SOURCE_DIR}/shaders -Wno-c23-extensions)
