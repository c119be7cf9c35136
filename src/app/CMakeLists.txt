add_layer(app -O2 core)
