add_layer(ui -Os app imgui)
