#pragma once

#include <functional>

#include "app/export/sheet.hpp"

namespace clusterlab::app {

/// A cloud with more marks in sight becomes one image, or slide programs would choke on it.
inline constexpr std::size_t mostVectorMarks = 10'000;

/// Gives the data URL of a picture file.
using ImageEncoder = std::function<std::string(const Pixels&)>;

std::string writeSvg(const Sheet& sheet, const ImageEncoder& encode);

}  // namespace clusterlab::app
