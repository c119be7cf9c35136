set(kernels "^[^/]+$|^methods/|^input/matrix|^picture/(cielab|edge)")
set(lab "^lab/(branch|census|fuzzy_validity|matching|minima|principal|validity\\.|ward)")
set(cells "^table/(cell|column_survey|csv_writer|interpret|numeral|preparation|summary)")
add_layer(core USES eigen xsimd FAST "${kernels}|${lab}|${cells}")
