add_layer(app USES core FAST "^snapshot|^plot/(field|plane)|^export/cloud_marks")
