#pragma once

#include <span>
#include <string_view>

#include "core/distance.hpp"
#include "core/job.hpp"
#include "core/membership.hpp"
#include "core/step.hpp"

namespace clusterlab {

struct Fit;
struct Opening;
struct StartRule;
class Run;

/// One row of the method table. Its texts are under method.ID in the translation files.
struct Method {
  std::string_view id;
  /// Whether a point can belong to several clusters in part.
  bool fuzzy = false;
  std::span<const Parameter* const> parameters;

  /// Takes a run from its opening to its end, usually by calling one of the shared drivers.
  Task<Result> (*iterate)(Run& run, Opening opening) = nullptr;
  /// D_ij for a block of points.
  void (*measure)(const Points& points, Rows rows, const Model& model, Block& distances) = nullptr;
  /// The membership rule.
  void (*share)(const Block& distances, int rowCount, const Model& model,
                const Parameters& parameters, Memberships& result) = nullptr;
  /// The prototypes that fit the weighted points best. For the `alternate` driver.
  Task<Model> (*refit)(Fit& fit, Model model) = nullptr;

  /// Adds to each cluster's cost what the objective has besides Σ u^m · D.
  void (*addPenalties)(const Block& shares, int rowCount, const Model& model,
                       const Parameters& parameters, std::span<double> costs) = nullptr;
  /// Gives centres their first shapes, unless they have them. The centres stay.
  Task<Model> (*addShapes)(Fit& fit, Model model) = nullptr;
  /// The method whose rule holds for centres that have no shapes yet.
  const Method* plain = nullptr;
  /// The default start, if the method has one of its own.
  const StartRule* ownStart = nullptr;

  PrototypeShape shape = PrototypeShape::center;
  /// Whether a whole run of `plain` comes first.
  bool warmsUp = false;
  /// Whether memberships need not add to 1, so that a point can be noise.
  bool possibilistic = false;
  /// Whether `measure` gives, and `share` takes, ln D.
  bool logarithmic = false;
  /// Whether a half-step can raise the objective.
  bool canRise = false;

  /// The method whose distance and membership rule hold for `model`.
  [[nodiscard]] const Method& ruleFor(const Model& model) const {
    return model.has(shape) ? *this : *plain;
  }
  /// Whether a cluster's points gather about its centre, and not along a line or a ring.
  [[nodiscard]] bool isCompact() const {
    return shape != PrototypeShape::segment && shape != PrototypeShape::ring;
  }
};

/// The membership rule of the crisp methods.
inline void shareCrisply(const Block& distances, int rowCount, const Model& /*unused*/,
                         const Parameters& /*unused*/, Memberships& result) {
  crispMemberships(distances, rowCount, result);
}

/// The membership rule of fuzzy c-means.
inline void shareByRatios(const Block& distances, int rowCount, const Model& /*unused*/,
                          const Parameters& parameters, Memberships& result) {
  probabilisticMemberships(distances, rowCount, parameters[parameter::fuzzifier], result);
}

/// Under a possibilistic method, a point whose memberships are all below this is noise.
inline constexpr double noiseLevel = 0.1;

/// The default comes first.
std::span<const Method* const> methods();
const Method* methodNamed(std::string_view id);

/// The start that `method` has unless another is chosen.
const StartRule* standardStart(const Method& method);
/// The rules of `startRules`, then the methods' own. Every method accepts each of them.
std::span<const StartRule* const> allStartRules();

/// The parameters of all methods, each once.
std::span<const Parameter* const> allParameters();

}  // namespace clusterlab
