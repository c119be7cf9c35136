add_layer(api -O2 core)
