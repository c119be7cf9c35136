# Runs R's kmeans on one problem. scripts/lib/peers.mjs describes the arguments and the answer.

arguments <- commandArgs(trailingOnly = TRUE)
settings <- as.list(as.numeric(arguments[-1]))
names(settings) <- c("dimensions", "k", "iterations", "seconds", "starts")[seq_along(settings)]

values <- readBin(arguments[1], "double", file.size(arguments[1]) / 8)
rows <- matrix(values, ncol = settings$dimensions, byrow = TRUE)
start <- rows[seq_len(settings$k), , drop = FALSE]
points <- rows[-seq_len(settings$k), , drop = FALSE]

# The last fit, with the least time of as many runs as fill the seconds.
fastest <- function(...) {
  times <- c()
  repeat {
    before <- as.numeric(Sys.time())
    fit <- kmeans(points, iter.max = settings$iterations, ...)
    times <- c(times, as.numeric(Sys.time()) - before)
    if (sum(times) >= settings$seconds) break
  }
  c(fit, milliseconds = 1000 * min(times))
}

if (is.null(settings$starts)) {
  options(warn = 2) # An empty cluster or an unfinished run is no reference.
  fit <- fastest(centers = start, algorithm = "Lloyd")
} else {
  options(warn = -1) # Among thousands of starts, a few leave a cluster empty.
  set.seed(1)
  fits <- lapply(c("Lloyd", "Hartigan-Wong"), function(algorithm) {
    fastest(centers = settings$k, nstart = settings$starts, algorithm = algorithm)
  })
  fit <- fits[[which.min(sapply(fits, `[[`, "milliseconds"))]]
}

cat(sprintf(
  paste(
    '{"version": "%s", "centers": [%s], "labels": [%s], "objective": %.17g,',
    '"iterations": %d, "milliseconds": %g}'
  ),
  getRversion(),
  paste(sprintf("%.17g", t(fit$centers)), collapse = ","),
  paste(fit$cluster - 1L, collapse = ","),
  fit$tot.withinss,
  fit$iter,
  fit$milliseconds
))
