# A pass that runs out of memory is thrown away whole, so it needs no code to unwind it.
add_layer(ui USES app imgui FLAGS -fignore-exceptions)
