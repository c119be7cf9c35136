{{remarks}}

columns <- c({{columns}})
point_names <- c({{names}})
rows <- function(text) {
  matrix(scan(text = text, quiet = TRUE), ncol = length(columns), byrow = TRUE,
         dimnames = list(NULL, columns))
}

{{#script.points}}
points <- rows("{{points}}")
rownames(points) <- point_names

{{#script.start}}
start <- rows("{{start}}")

{{call}}
print(centers)
print(labels)

{{#script.check}}
expected <- rows("{{centers}}")
same <- length(centers) == length(expected) && isTRUE(max(abs(centers - expected)) <= {{closeness}})
writeLines(if (same) {{"script.same}} else {{"script.different}})
