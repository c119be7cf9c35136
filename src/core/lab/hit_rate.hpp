#pragma once

namespace clusterlab {

/// A share of runs, with its 95 % interval.
struct HitRate {
  double share = 0;
  double low = 0;
  double high = 1;
};

/// Wilson's score interval (1927), which keeps a width at 0 and at 100 %.
HitRate hitRate(int hits, int runs);

/// The chance of at least one hit in `restarts` independent runs.
double chanceOfHit(double share, int restarts);

}  // namespace clusterlab
