#include "app/lab/profile_chart.hpp"

#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

constexpr float profileRowHeight = 24;

double standardised(const tables::VariableProfile& variable, int cluster) {
  return variable.deviation > 0
             ? (variable.means[cluster] - variable.overallMean) / variable.deviation
             : 0;
}

}  // namespace

float profileChartHeight(const Description& description) {
  return profileRowHeight * (description.profile.variables.size() + 1);
}

Drawing drawProfileChart(Rect area, const Description& description, const Catalog& catalog) {
  const tables::Profile& profile = description.profile;
  const auto clusters = static_cast<int>(profile.ids.size());
  Drawing drawing{area};
  const Rect names = area.cutLeft(std::min(150.F, area.width * 0.32F));
  const Rect shares = area.cutRight(std::clamp(area.width * 0.3F, 104.F, 130.F), 14);
  double reach = 1;
  for (const tables::VariableProfile& variable : profile.variables) {
    for (int cluster = 0; cluster < clusters; ++cluster)
      reach = std::fmax(reach, std::abs(standardised(variable, cluster)));
  }
  const auto xOf = [&](double z) {
    return area.center().x + static_cast<float>(z / reach) * (area.width / 2 - 14);
  };
  const auto yOf = [&](std::size_t row) { return area.y + profileRowHeight * (row + 0.5F); };

  const RoundStep step(std::min(reach * 110 / area.width, std::max(1.0, reach / 2.5)));
  const bool crowded = xOf(step.times(1)) - xOf(0) < 42;
  for (int tick = -static_cast<int>(reach / step.times(1)); step.times(tick) <= reach; ++tick) {
    const float x = xOf(step.times(tick));
    drawing.add(Panel{{x, yOf(0) + 10, 1, area.height}, color::ink.faded(tick == 0 ? 0.35 : 0.08)});
    if (crowded && tick % 2 == 0) continue;
    drawing.add(Text{{x, yOf(0)},
                     catalog.plain({tick == 0 ? "profile.mean" : "profile.deviations",
                                    {{"value", Number{step.times(tick)}}}}),
                     color::muted,
                     Align::center});
  }
  drawing.add(Text{
      {shares.right(), yOf(0)}, catalog.plain({"profile.explained"}), color::muted, Align::right});

  for (std::size_t row = 0; row < profile.variables.size(); ++row) {
    const tables::VariableProfile& variable = profile.variables[row];
    const float y = yOf(row + 1);
    drawing.add(Text{
        {names.x, y},
        shortened(description.prepared->table->columns[variable.column].name, names.width / 6.8F),
        color::ink});
    for (int cluster = 0; cluster < clusters; ++cluster) {
      if (profile.sizes[cluster] == 0) continue;
      const Vec at{xOf(standardised(variable, cluster)), y};
      if (row + 1 < profile.variables.size()) {
        const Vec below{xOf(standardised(profile.variables[row + 1], cluster)), yOf(row + 2)};
        drawing.add(Line{at, below, clusterColor(profile.ids[cluster]).faded(0.55), 1.5});
      }
      drawing.add(clusterMark(profile.ids[cluster], at, 5));
    }
    if (std::isnan(variable.explained)) continue;
    const Rect track{shares.x, y - 4, shares.width - 52, 8};
    drawing.add(Panel{track, color::rule});
    drawing.add(Panel{Rect(track).cutLeft(track.width * static_cast<float>(variable.explained)),
                      color::accent});
    drawing.add(Text{{shares.right(), y},
                     catalog.numbers().percent(variable.explained),
                     color::ink,
                     Align::right});
  }
  return drawing;
}

}  // namespace clusterlab::app
