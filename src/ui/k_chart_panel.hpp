#pragma once

#include "app/plot/k_chart.hpp"
#include "ui/context.hpp"

namespace clusterlab::ui {

/// A chart over k under its title. Returns the k that was clicked.
std::optional<int> kChartPanel(Context& context, Rect area, const std::string& id,
                               const std::string& title, const app::KChart& chart);

}  // namespace clusterlab::ui
