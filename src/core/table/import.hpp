#pragma once

#include <span>

#include "core/job.hpp"
#include "core/table/cells.hpp"
#include "core/table/file_type.hpp"
#include "core/table/reading.hpp"

namespace clusterlab::tables {

/// The decisions in reading one file. Its caller decodes and splits: it calls `beginText` or
/// `beginSheet`, then `add` for all rows, then `advance` until that is true.
class Import {
 public:
  explicit Import(ReadOptions options) : options_(std::move(options)) {}

  /// The separator. `head` is the decoded start of the file; `splits` as for `chooseSeparator`.
  Expected<std::string_view> beginText(std::string encoding, std::string_view head,
                                       std::span<const std::string> splits);
  /// The sheets worth trying, in order.
  [[nodiscard]] Expected<std::vector<std::string>> sheetsToTry(
      std::span<const std::string> sheets) const;
  /// Forgets any sheet before.
  void beginSheet(const std::string& sheet, std::span<const std::string> sheets);

  Expected<void> add(std::string packedRows);
  [[nodiscard]] int rowsSeen() const { return cells_->rowsSeen(); }

  /// True once `reading` is there.
  Expected<bool> advance(std::int64_t budget);
  [[nodiscard]] double progress() const { return progress_; }
  /// Its table is null before the end.
  [[nodiscard]] const Reading& reading() const { return reading_; }

 private:
  ReadOptions options_;
  Reading reading_;
  bool skipsFirstRow_ = false;
  double progress_ = 0;
  std::unique_ptr<Cells> cells_ = std::make_unique<Cells>();
  std::unique_ptr<Job<Expected<Reading>>> job_;
};

}  // namespace clusterlab::tables
