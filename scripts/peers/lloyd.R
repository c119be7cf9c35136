# Runs R's Lloyd on one problem. scripts/lib/peers.mjs describes the arguments and the answer.

options(warn = 2) # An empty cluster or an unfinished run is no reference.
arguments <- commandArgs(trailingOnly = TRUE)
settings <- as.list(as.numeric(arguments[-1]))
names(settings) <- c("dimensions", "k", "iterations", "seconds")

values <- readBin(arguments[1], "double", file.size(arguments[1]) / 8)
rows <- matrix(values, ncol = settings$dimensions, byrow = TRUE)
start <- rows[seq_len(settings$k), , drop = FALSE]
points <- rows[-seq_len(settings$k), , drop = FALSE]

times <- c()
repeat {
  before <- as.numeric(Sys.time())
  fit <- kmeans(points, start, iter.max = settings$iterations, algorithm = "Lloyd")
  times <- c(times, as.numeric(Sys.time()) - before)
  if (sum(times) >= settings$seconds) break
}

cat(sprintf(
  '{"version": "%s", "centers": [%s], "labels": [%s], "iterations": %d, "milliseconds": %g}',
  getRversion(),
  paste(sprintf("%.17g", t(fit$centers)), collapse = ","),
  paste(fit$cluster - 1L, collapse = ","),
  fit$iter,
  1000 * min(times)
))
