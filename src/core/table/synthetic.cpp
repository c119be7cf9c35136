#include "core/table/synthetic.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace clusterlab::tables {
namespace {

constexpr int variableCount = 5;
using Traits = std::array<double, variableCount>;

struct Variable {
  const char* key;
  double least;
  /// Values are rounded to multiples of 10 to this power.
  int power;
};

/// A kind of row that the generator draws from.
struct Archetype {
  double share;
  Traits means;
  Traits deviations;
};

constexpr std::array<Variable, variableCount> customerVariables{
    {{"age", 18, 0}, {"income", 4000, 2}, {"savings", 0, 2}, {"loans", 0, 2}, {"logins", 0, 0}}};
constexpr std::array<Archetype, 4> customerTypes{{
    {0.28, {25, 24000, 5000, 4000, 26}, {3.5, 6000, 3000, 3000, 5}},
    {0.32, {39, 58000, 20000, 165000, 15}, {5, 10000, 9000, 38000, 4}},
    {0.16, {53, 112000, 170000, 45000, 19}, {6, 16000, 35000, 25000, 4}},
    {0.24, {71, 31000, 65000, 3000, 3}, {5.5, 7000, 22000, 3000, 2}},
}};
constexpr std::array customerTypeKeys{"starter", "family", "wealthy", "retired"};
constexpr std::array maritalKeys{"single", "married", "widowed"};
constexpr std::array<std::array<double, 3>, 4> maritalShares{
    {{0.88, 0.12, 0}, {0.12, 0.87, 0.01}, {0.25, 0.7, 0.05}, {0.1, 0.5, 0.4}}};

constexpr std::array<Variable, variableCount> scenarioVariables{
    {{"demand", 0, 0}, {"gas", 5, -1}, {"carbon", 5, 0}, {"renewables", 0, -1}, {"rate", 0, -2}}};
constexpr std::array<Archetype, 5> futures{{
    {0.38, {620, 35, 110, 65, 3}, {20, 5, 14, 3.5, 0.4}},
    {0.24, {740, 28, 190, 84, 2.4}, {24, 4, 20, 3, 0.4}},
    {0.18, {540, 24, 65, 55, 1.2}, {18, 4, 12, 3.5, 0.35}},
    {0.13, {690, 42, 55, 47, 4.4}, {22, 5, 11, 3.5, 0.45}},
    {0.07, {550, 95, 130, 70, 5.4}, {24, 12, 20, 4, 0.55}},
}};

template <class Options, class Share = std::identity>
int drawIndex(const Options& options, Random& random, Share share = {}) {
  double rest = random.uniform();
  int index = 0;
  while (index + 1 < std::ssize(options) && (rest -= std::invoke(share, options[index])) >= 0) {
    ++index;
  }
  return index;
}

double roundedTo(double value, int power) {
  double factor = 1;
  for (int i = 0; i < std::abs(power); ++i) factor *= 10;
  return power < 0 ? std::round(value * factor) / factor : std::round(value / factor) * factor;
}

/// A table that begins with a column of names and the variables.
class Draft {
 public:
  Draft(const Catalog& catalog, std::string topic, std::span<const Variable> variables)
      : catalog_(&catalog), topic_(std::move(topic)), variables_(variables) {
    addColumn("name", Kind::text, Role::name);
    for (const Variable& variable : variables)
      addColumn(variable.key, Kind::number, Role::variable);
  }

  int addColumn(const char* key, Kind kind, Role role) {
    table_.columns.push_back({text(key), kind});
    preparation_.uses.push_back({role});
    return table_.columnCount() - 1;
  }

  /// Lies the share `blend` of the way from `main` to `other`.
  void drawRow(const Archetype& main, const Archetype& other, double blend, Random& random) {
    Column& names = table_.columns.front();
    names.texts.push_back(names.name + " " + std::to_string(names.size() + 1));
    for (int i = 0; i < variableCount; ++i) {
      const double mean = std::lerp(main.means[i], other.means[i], blend);
      const double value =
          std::max(variables_[i].least, mean + main.deviations[i] * random.normal());
      table_.columns[i + 1].numbers.push_back(roundedTo(value, variables_[i].power));
    }
  }

  void addLevel(int column, const char* key) { table_.columns[column].texts.push_back(text(key)); }

  Dataset finish() {
    return {std::make_shared<const Table>(std::move(table_)), preparation_,
            catalog_->plain({"synthetic.credit"})};
  }

 private:
  [[nodiscard]] std::string text(const char* key) const {
    return catalog_->plain({"synthetic." + topic_ + "." + key});
  }

  const Catalog* catalog_;
  std::string topic_;
  std::span<const Variable> variables_;
  Table table_;
  Preparation preparation_{.scaling = Scaling::zScores};
};

}  // namespace

Dataset syntheticCustomers(const Catalog& catalog, int size, Seed seed) {
  Random random(seed);
  Draft draft(catalog, "customers", customerVariables);
  const int marital = draft.addColumn("marital", Kind::category, Role::category);
  const int known = draft.addColumn("type", Kind::category, Role::grouping);
  for (int row = 0; row < size; ++row) {
    const int type = drawIndex(customerTypes, random, &Archetype::share);
    const int other = drawIndex(customerTypes, random, &Archetype::share);
    const double blend = row % 8 == 7 ? random.uniform(0.3, 0.5) : 0;
    draft.drawRow(customerTypes[type], customerTypes[other], blend, random);
    draft.addLevel(marital, maritalKeys[drawIndex(maritalShares[type], random)]);
    draft.addLevel(known, customerTypeKeys[type]);
  }
  return draft.finish();
}

Dataset syntheticScenarios(const Catalog& catalog, int size, Seed seed) {
  Random random(seed);
  Draft draft(catalog, "scenarios", scenarioVariables);
  for (int row = 0; row < size; ++row) {
    const Archetype& future = futures[drawIndex(futures, random, &Archetype::share)];
    draft.drawRow(future, futures.front(), random.uniform(0, 0.3), random);
  }
  return draft.finish();
}

}  // namespace clusterlab::tables
