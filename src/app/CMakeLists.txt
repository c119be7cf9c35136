add_layer(app -O2 core)
# These only put text together, and are smaller this way.
set_source_files_properties(export/script.cpp export/svg.cpp export/tables.cpp export/text.cpp
                            PROPERTIES COMPILE_OPTIONS -Oz)
