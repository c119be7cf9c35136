add_layer(core -O3 eigen xsimd)
