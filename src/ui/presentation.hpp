#pragma once

#include <map>

#include "app/export/sheet.hpp"
#include "app/parts.hpp"
#include "core/input/value.hpp"
#include "ui/theme.hpp"

namespace clusterlab::ui {

using app::Part;
using app::partNames;
using app::Parts;

/// What the Share dialog remembers.
struct Sharing {
  int tab = 0;
  bool partsOpen = false;
  /// What those who get the link will see.
  Parts parts;
  std::string pasted;
};

/// How the page is shown, and what is on its way out of it.
struct Presentation {
  Parts parts;
  bool projector = false;
  Sharing sharing;
  /// The figure that the browser is about to save.
  app::Sheet sheet;
  /// The key of the line that tells what came of the dialog's last button.
  std::string statusKey;
  int licence = 0;
  bool licencesOpen = false;

  /// Texts that come with the page: of scripts by file name, and of licences by library.
  Value templates;
  Value licences;
  /// By id, in the order of the menu.
  Value lessons;

  /// The browser's latest word on each topic. web/page/module.d.ts lists the topics.
  std::map<std::string, std::string, std::less<>> news;

  /// Empty until the browser has spoken.
  [[nodiscard]] std::string_view told(std::string_view topic) const {
    const auto found = news.find(topic);
    return found == news.end() ? std::string_view() : found->second;
  }

  /// CSS pixels for each of the layout's. A projector shows the compact page, enlarged to fill it.
  [[nodiscard]] float scaleOn(Vec screen) const {
    const float filling = std::floor(10 * std::fmin(screen.x / 730, screen.y / 540)) / 10;
    return projector ? std::fmax(filling, 1.F) : 1;
  }
};

}  // namespace clusterlab::ui
