#include "app/course/blanks.hpp"

#include "app/explain/point_table.hpp"
#include "app/presets.hpp"
#include "app/session.hpp"
#include "core/table/categories.hpp"

namespace clusterlab::app {
namespace {

using Filling = std::optional<std::string>;
constexpr std::nullopt_t notYet = std::nullopt;

/// What the blanks are read from. The pointers are null while there is nothing up to date.
struct Facts {
  const Session& session;
  const Catalog& catalog;
  const Lab& lab = session.lab();
  const Snapshot* snapshot =
      session.stepper().settled() ? session.stepper().snapshot().get() : nullptr;
  const Result* result = session.stepper().timeline().result();

  [[nodiscard]] std::string number(double value) const {
    return catalog.numbers().rounded({value});
  }
  [[nodiscard]] Filling ofStep(double (*value)(const Snapshot&)) const {
    return snapshot != nullptr ? Filling(number(value(*snapshot))) : notYet;
  }
  [[nodiscard]] std::optional<Best> best() const {
    return lab.search().sampling() ? notYet : lab.best();
  }
};

Filling excessOfRun(const Facts& facts) {
  const auto best = facts.best();
  if (!best || facts.result == nullptr) return notYet;
  return facts.catalog.numbers().percent(excessOver(facts.result->last.objective(), best->objective,
                                                    *facts.session.document().options.method));
}

Filling hitsOfCensus(const Facts& facts) {
  const CensusOfRule& study = facts.lab.census().own();
  const Census& census = study.findings();
  if (!study.complete() || census.minima.size() == 0) return notYet;
  return facts.catalog.numbers().percent(
      static_cast<double>(census.minima[census.minima.bestFirst(1).front()].count) /
      census.finished);
}

template <int K>
Filling resultsOfRowOrder(const Facts& facts) {
  for (const auto& series : facts.lab.rowOrder().findings().series) {
    if (series.k == K && facts.lab.rowOrder().complete()) return facts.number(series.minima.size());
  }
  return notYet;
}

template <Quantity Wanted>
Filling rowOfSelected(const Facts& facts) {
  const auto row = facts.session.selected();
  if (facts.snapshot == nullptr || !row) return notYet;
  const PointRow line = pointRows(*facts.snapshot, {*row, 1}, Wanted, facts.catalog).front();
  std::string text;
  for (int index = 0; const std::string& cell : line.cells) {
    text.append(text.empty() ? "" : "; ")
        .append(clusterLetter(facts.snapshot->step.model->ids[index++]));
    text.append("\u00A0").append(cell);
  }
  return text;
}

Filling sizesOfClusters(const Facts& facts) {
  if (facts.snapshot == nullptr) return notYet;
  std::string text;
  const Labels& ids = facts.snapshot->step.model->ids;
  for (const Label id : ids) {
    if (!text.empty()) text += id == ids.back() ? facts.catalog.plain({"lesson.and"}) : ", ";
    text += facts.number(facts.snapshot->sizes[id]);
  }
  return text;
}

/// The adjusted Rand index against the groups that generated the points, or a table's grouping.
Filling agreementWithGroups(const Facts& facts) {
  constexpr int mostPoints = 10'000;
  const Document& document = facts.session.document();
  if (facts.snapshot == nullptr || document.points->size() > mostPoints) return notYet;
  Labels groups;
  if (const Generator* generator = generatorNamed(document.source.id)) {
    groups = generatingGroups(*generator, document.points->size(), document.source.groups);
  } else if (const int column = document.table
                                    ? document.table->preparation.columnWith(tables::Role::grouping)
                                    : -1;
             column >= 0) {
    const auto known =
        drain(tables::categoriesOf(document.table->table->columns[column], document.table->rows));
    if (known && known->levels.size() <= limits::clusters) groups = known->codes;
  }
  if (groups.empty()) return notYet;
  const Matrix overlaps =
      drain(countOverlaps({LabelsPtr(), &facts.snapshot->labels}, {LabelsPtr(), &groups}));
  return overlaps.sum() > 0 ? Filling(facts.catalog.numbers().fixed(adjustedRandIndex(overlaps), 2))
                            : notYet;
}

Filling ofReader(const Facts& facts,
                 std::string (*value)(const Facts&, const rules::DigitReader&)) {
  const rules::DigitReader* reader = facts.lab.applications().reader();
  return reader != nullptr ? Filling(value(facts, *reader)) : notYet;
}

struct Blank {
  std::string_view name;
  Filling (*fill)(const Facts& facts);
};

constexpr auto lessonBlanks = std::to_array<Blank>({
    {"n", [](const Facts& f) -> Filling { return f.number(f.session.document().points->size()); }},
    {"k", [](const Facts& f) -> Filling { return f.number(f.session.document().options.k); }},
    {"m",
     [](const Facts& f) {
       return f.ofStep([](const Snapshot& s) { return s.step.parameters[parameter::fuzzifier]; });
     }},
    {"objective",
     [](const Facts& f) { return f.ofStep([](const Snapshot& s) { return s.step.objective(); }); }},
    {"moved",
     [](const Facts& f) { return f.ofStep([](const Snapshot& s) -> double { return s.moved; }); }},
    {"noise",
     [](const Facts& f) { return f.ofStep([](const Snapshot& s) -> double { return s.noise; }); }},
    {"largest",
     [](const Facts& f) {
       return f.snapshot != nullptr
                  ? Filling(f.catalog.numbers().fixed(f.snapshot->meanLargestShare, 3))
                  : notYet;
     }},
    {"sizes", sizesOfClusters},
    {"distances", rowOfSelected<Quantity::distances>},
    {"memberships", rowOfSelected<Quantity::memberships>},
    {"agreement", agreementWithGroups},
    {"first",
     [](const Facts& f) {
       return f.result != nullptr
                  ? Filling(f.number(f.session.stepper().timeline().steps().front().objective()))
                  : notYet;
     }},
    {"end",
     [](const Facts& f) {
       return f.result != nullptr ? Filling(f.number(f.result->last.objective())) : notYet;
     }},
    {"iterations",
     [](const Facts& f) {
       return f.result != nullptr ? Filling(f.number(f.result->last.iteration)) : notYet;
     }},
    {"best",
     [](const Facts& f) {
       return f.best().transform([&](const Best& best) { return f.number(best.objective); });
     }},
    {"excess", excessOfRun},
    {"minima",
     [](const Facts& f) {
       const CensusOfRule& census = f.lab.census().own();
       return census.complete() ? Filling(f.number(census.findings().minima.size())) : notYet;
     }},
    {"hits", hitsOfCensus},
    {"rules",
     [](const Facts& facts) {
       return ofReader(facts, [](const Facts& f, const rules::DigitReader& reader) {
         return f.number(reader.rules.size());
       });
     }},
    {"accuracy",
     [](const Facts& facts) {
       return ofReader(facts, [](const Facts& f, const rules::DigitReader& reader) {
         return f.catalog.numbers().percent(reader.accuracy());
       });
     }},
    {"resultsTwo", resultsOfRowOrder<2>},
    {"resultsThree", resultsOfRowOrder<3>},
    {"resultsFour", resultsOfRowOrder<4>},
    {"suggested",
     [](const Facts& f) {
       const auto cut = f.lab.ward().cut();
       return cut ? Filling(f.number(cut->colored->suggested)) : notYet;
     }},
});

}  // namespace

// Braces around anything but two or more letters, such as a set of points, are plain text.
Expected<void> checkBlanks(std::string_view text, const std::string& field) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  for (std::size_t open = text.find('{'); open != std::string_view::npos;
       open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_not_of(letters, open + 1);
    if (close == std::string_view::npos || text[close] != '}' || close < open + 3) continue;
    const std::string_view name = text.substr(open + 1, close - open - 1);
    if (std::ranges::contains(lessonBlanks, name, &Blank::name)) continue;
    std::string known;
    for (const Blank& blank : lessonBlanks)
      known.append(known.empty() ? "" : ", ").append(blank.name);
    return refuse(ErrorCode::invalidScene, "error.lesson.blank",
                  {{"name", field}, {"found", Value(name).excerpt()}, {"known", known}});
  }
  return {};
}

std::string fillBlanks(std::string_view text, const Session& session, const Catalog& catalog) {
  const Facts facts{session, catalog};
  Message values;
  for (const Blank& blank : lessonBlanks) {
    if (text.contains("{" + std::string(blank.name) + "}")) {
      values.arguments.push_back({blank.name, blank.fill(facts).value_or("…")});
    }
  }
  return catalog.fill(text, values, {});
}

}  // namespace clusterlab::app
