# Reads a German Excel CSV with two title rows, and prints the labels of two-stage clustering.
arguments <- commandArgs(trailingOnly = TRUE)
k <- as.integer(arguments[2])
table <- read.csv2(arguments[1], skip = 2, na.strings = c("", "k. A."), fileEncoding = "latin1")
complete <- complete.cases(table[, 2:4])
points <- scale(table[complete, 2:4])
cut <- cutree(hclust(dist(points), "ward.D2"), k)
result <- kmeans(points, rowsum(points, cut) / tabulate(cut), algorithm = "Lloyd", iter.max = 100)
labels <- rep("", nrow(table))
labels[complete] <- LETTERS[result$cluster]
cat(sprintf(
  '{"source": "R %s", "moved": %d, "labels": ["%s"]}\n',
  getRversion(), sum(cut != result$cluster), paste(labels, collapse = '","')
))
