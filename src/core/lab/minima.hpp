#pragma once

#include <deque>
#include <map>
#include <optional>

#include "core/run.hpp"

namespace clusterlab {

/// In place of a minimum's index, for a run that stopped at the iteration limit.
inline constexpr int noMinimum = -1;

/// Where a run ended, in a size that does not depend on the number of points.
struct Ending {
  /// Its assignment follows from its model, so `labelsAt` draws it.
  Step last;
  /// With these two in its options, `cluster` ends here again.
  Start start;
  Seed seed = 0;

  Ending(Step step, const Options& options);
  [[nodiscard]] double objective() const { return last.objective(); }
  [[nodiscard]] Options replay(Options options) const;
};

struct Minimum : Ending {
  /// The runs that ended here. The first of them is the one described.
  int count = 0;
};

/// The distinct minima of runs on one set of points. Two crisp results are one minimum if their
/// partitions are equal but for the labels; two fuzzy ones, if their prototypes match in some order
/// within `coincidence`. A minimum keeps the index that it got when it was first seen.
class Minima {
 public:
  [[nodiscard]] int size() const { return static_cast<int>(all_.size()); }
  const Minimum& operator[](int index) const { return all_[index]; }
  /// The indices of the best `most`, by rising objective.
  [[nodiscard]] std::vector<int> bestFirst(int most = std::numeric_limits<int>::max()) const;

  /// The index of the result's minimum, or `noMinimum` if it is none of these.
  [[nodiscard]] Task<int> find(PointsPtr points, Result result) const;
  /// Counts a run and returns its minimum's index, or `noMinimum` if it did not converge. Nothing
  /// changes before the last pause. Refuses once the prototypes kept pass `limits::values`.
  Task<Expected<int>> record(const Points& points, const Options& options, const Result& result);
  /// The same for a result of `clusterIn`. All runs of the series are recorded here.
  Task<Expected<int>> record(const Points& points, const Options& options, const Result& result,
                             Series& series);

 private:
  /// `partition` is a hash, and only crisp results have one.
  struct Search {
    int index = noMinimum;
    std::optional<std::uint64_t> partition{};
  };
  [[nodiscard]] Task<Search> search(const Points& points, const Step& last) const;

  std::deque<Minimum> all_;
  std::multimap<double, int> byObjective_;
  std::map<std::uint64_t, int> byPartition_;
  std::multimap<double, int> byPlace_;
};

/// Runs `cluster` and records where it ends.
Task<Expected<int>> runInto(Minima& minima, PointsPtr points, const Options& options);
Task<Expected<int>> runInto(Minima& minima, const Points& points, const Options& options,
                            Series& series);

}  // namespace clusterlab
