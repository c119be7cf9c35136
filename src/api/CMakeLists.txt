add_layer(api USES core)
