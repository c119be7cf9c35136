#pragma once

#include <vector>

#include "app/explain/point_table.hpp"
#include "app/plot/thumbnails.hpp"
#include "app/session.hpp"
#include "core/table/reading.hpp"
#include "ui/applications/sketchpad.hpp"
#include "ui/plot_input.hpp"
#include "ui/presentation.hpp"
#include "ui/widgets.hpp"

namespace clusterlab::ui {

enum class Tab : std::uint8_t { lesson, steps, setup, table, explore };
enum class Dialog : std::uint8_t {
  none,
  share,
  help,
  exports,
  lessons,
  worksheet,
  import,
  variables
};

struct Language {
  std::string code;
  Catalog catalog;
};

/// A table on its way in.
struct Import {
  std::string fileName;
  /// Set while the file is being read.
  std::optional<double> progress;
  std::string problem;
  /// Without a table until the file has been read.
  tables::Reading reading;
  bool settingsOpen = false;
};

/// What the interface remembers beyond the session: nothing that is undone or shared.
struct State {
  int language = 0;
  Toolbox toolbox;
  Tab tab = Tab::steps;
  Dialog dialog = Dialog::none;
  bool coordinatesOpen = false;
  bool optionsOpen = false;
  std::array<std::string, 2> typedPoint;

  app::Quantity fuzzyQuantity = app::Quantity::memberships;
  int firstTableRow = 0;
  /// The point that the table last scrolled to.
  std::optional<int> followedRow;
  std::optional<int> hoveredTableRow;

  int firstCard = 0;
  app::Thumbnails thumbnails;
  std::vector<app::Thumbnails> shapeThumbnails;
  std::string worksheetCode;
  Sketchpad sketchpad;
  Import import;
  /// The decimal mark that the last imported file speaks for.
  std::optional<char> importedDecimal;

  Presentation presentation;
};

/// A plot or a chart that is on screen.
struct Figure {
  std::string id;
  std::string name;
  app::Drawing drawing;
  /// Whether its name goes above it when it is exported.
  bool titled = true;
};

/// The first row and the first column are headers.
struct TextTable {
  std::string id;
  std::string name;
  std::vector<std::vector<std::string>> rows{};
  /// The clusters of the columns from the second on, whose marks go beside their headers.
  Labels clusters{};
};

/// What a panel works with during one pass. Its actions are applied when the pass is over.
struct Context {
  Frame& frame;
  const app::Session& session;
  const PlotInput& plotInput;
  const std::vector<Language>& languages;
  State& state;
  std::vector<Request>& requests;
  /// Whether the panels are tabs.
  bool compact = false;
  Rect page{};
  Parts parts{};
  /// Whether the lab's panel is a strip of fixed height, and not part of a tab.
  bool labBelow = false;
  std::optional<int> highlighted{};
  std::vector<app::Action> actions{};
  /// Those drawn so far in this pass.
  std::vector<Figure> figures{};
  std::vector<TextTable> textTables{};

  [[nodiscard]] const Catalog& catalog() const { return languages[state.language].catalog; }
  [[nodiscard]] const NumberFormat& numbers() const { return catalog().numbers(); }
  [[nodiscard]] const app::Document& document() const { return session.document(); }

  [[nodiscard]] bool shows(Part part) const { return parts.shows(part); }

  [[nodiscard]] std::string rich(const Message& message) const;
  [[nodiscard]] std::string text(std::string key, std::vector<Argument> arguments = {}) const;
  [[nodiscard]] std::string percent(double share) const { return numbers().percent(share); }
  /// The texts `prefix` + id, for the options of a list.
  template <class Ids>
  [[nodiscard]] std::vector<std::string> texts(const std::string& prefix, const Ids& ids) const {
    std::vector<std::string> all;
    all.reserve(ids.size());
    for (const auto& id : ids) all.push_back(text(prefix + std::string(id)));
    return all;
  }
  [[nodiscard]] std::string methodName(const Method& method) const {
    return text("method." + std::string(method.id) + ".name");
  }
  /// A button whose id is also the key of its label.
  [[nodiscard]] Button labelled(const std::string& key, std::optional<Icon> icon = {}) const;
  [[nodiscard]] Button iconButton(const std::string& key, Icon icon, bool enabled = true) const;

  /// Paints a chart and gives it to screen readers as an image. `words` say what it shows.
  void chart(Figure figure, const std::string& words = "");

  void dispatch(app::Action action);
  void edit(app::Edit change, app::Gesture gesture = 0);
  template <class Change>
  void changeDocument(Change change) {
    app::Document next = document();
    change(next);
    edit(app::ReplaceDocument{std::move(next)});
  }
  /// Another run on the same points, at one of its steps.
  void loadRun(const Options& options, int step = 0);
  template <class T>
  void setView(T app::View::* member, T value) {
    app::View view = session.view();
    view.*member = std::move(value);
    dispatch(app::SetView{view});
  }

  /// A typed number. If it is none, the alert says so.
  std::optional<double> readNumber(const std::string& typed);
  /// The same within limits for the field `name`, if anything was typed into it.
  std::optional<double> readNumber(const std::optional<std::string>& typed, const std::string& name,
                                   double least, double most, bool whole = false);
  std::optional<double> readWholeNumber(const std::optional<std::string>& typed,
                                        const std::string& name, double least, double most) {
    return readNumber(typed, name, least, most, true);
  }
};

}  // namespace clusterlab::ui
