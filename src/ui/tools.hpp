#pragma once

#include <variant>

#include "app/session.hpp"
#include "ui/icons.hpp"
#include "ui/theme.hpp"

namespace clusterlab::ui {

enum class Tool : std::uint8_t { place, spray, move, paint, center, erase };

struct ToolInfo {
  Tool tool;
  /// Its texts are tool.ID and hint.ID.
  std::string_view id;
  Icon icon;
  /// A place in a projection does not say what a point's coordinates are.
  bool needsExactPlane = false;
  bool changesPoints = false;

  [[nodiscard]] bool worksOn(const app::Session& session) const {
    return (!needsExactPlane || session.plane().isExact()) &&
           !(changesPoints && session.document().hasFixedPoints());
  }
};

inline constexpr std::array<ToolInfo, 6> tools{{
    {Tool::place, "place", icon::place, true, true},
    {Tool::spray, "spray", icon::spray, true, true},
    {Tool::move, "move", icon::move},
    {Tool::paint, "paint", icon::paint},
    {Tool::center, "center", icon::center, true},
    {Tool::erase, "erase", icon::erase, false, true},
}};

inline constexpr float brushRadius = 22;

constexpr bool isBrush(Tool tool) {
  return tool == Tool::spray || tool == Tool::paint || tool == Tool::erase;
}

/// The tool in hand.
struct Toolbox {
  Tool chosen = Tool::place;
  /// The cluster that is painted, or whose centre is placed next.
  int chosenCluster = 0;
  app::Gesture gesture = 1;

  /// Moving, if the chosen tool does not work on these points.
  [[nodiscard]] Tool tool(const app::Session& session) const;
  [[nodiscard]] Label cluster(const app::Session& session) const;
};

/// The labels of a start that is a partition, whether painted or drawn by a rule. Null otherwise.
LabelsPtr startPartition(const app::Session& session);

/// One use of a tool, from press to release, by a pointer or by the keyboard.
class Stroke {
 public:
  /// `reach` is how near, in pixels, a press must be to grab something.
  Stroke(app::Session& session, Toolbox& toolbox, Vec at, float reach, bool onlyPans = false);

  void moveTo(Vec at);
  /// Lets the spray can go on spraying while it is held still.
  void hold();
  void release();
  /// Takes back what the stroke has done.
  void abandon();

  [[nodiscard]] bool sprays() const { return tool_ == Tool::spray; }
  [[nodiscard]] bool holdsSomething() const { return grabbed_.index() != 0; }

  /// A point's row, or one of a model's centres.
  struct Center {
    ModelPtr model;
    int index = 0;
    /// The run's start centre, rather than one of a later step.
    bool isStart = false;
  };
  /// One end of the line along which the memberships are charted.
  struct LineEnd {
    app::LineEnds line;
    int end = 0;
  };
  using Handle = std::variant<std::monostate, int, Center, LineEnd>;
  static Handle handleAt(const app::Session& session, Tool tool, Vec at, float reach);

 private:
  /// Whether the points that it began on have given way to others.
  [[nodiscard]] bool isStale() const { return replacements_ != session_->replacements(); }
  void edit(app::Edit change);
  void brush(Vec from, Vec to);
  void moveCenter(Center& center, Vec to);
  void moveLineEnd(LineEnd held, Vec to);
  void click();
  void predict(std::optional<int> row);
  [[nodiscard]] Vector coordinatesAt(Vec at) const;

  app::Session* session_;
  Toolbox* toolbox_;
  int replacements_ = session_->replacements();
  Tool tool_;
  float reach_;
  bool onlyPans_;
  app::Gesture gesture_;
  Random random_;
  Vec last_;
  bool dragging_ = false;
  Handle grabbed_;
  Vec grabOffset_;
  /// The rows to erase on release.
  std::vector<int> doomed_;
};

}  // namespace clusterlab::ui
