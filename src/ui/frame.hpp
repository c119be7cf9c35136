#pragma once

#include <map>
#include <optional>

#include "ui/events.hpp"
#include "ui/mirror.hpp"
#include "ui/painter.hpp"

namespace clusterlab::ui {

/// What the browser has said of the mirror's elements, and what the last pass measured.
struct Interaction {
  std::string hovered;
  FocusEvent focus;
  struct Scroller {
    Vec offset;
    float contentHeight = 0;
    bool operator==(const Scroller&) const = default;
  };
  std::map<std::string, Scroller> scrollers;
};

/// One pass over the interface: it collects the mirror's nodes, and carries at most one event to
/// the control that it is for.
class Frame {
 public:
  Frame(Painter& framePainter, const Interaction& interaction, const ControlEvent* event)
      : painter(framePainter), interaction_(interaction), event_(event) {}

  Painter& painter;

  /// Nodes that are added while it lives are the children of the node that opened it.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(Frame& frame) : frame_(frame) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() noexcept(false) { frame_.close(); }

   private:
    Frame& frame_;
  };

  /// Also draws the focus ring if the node has the keyboard's focus, so call it after painting.
  void add(Node node);
  Scope open(Node node);
  /// The browser scrolls the node's element, and what is painted in the scope follows.
  Scope openScroller(Node node);
  /// For a node whose height is known only once its children are there.
  void setOpenHeight(float height);

  [[nodiscard]] bool hovered(std::string_view id) const { return interaction_.hovered == id; }
  [[nodiscard]] bool focused(std::string_view id) const { return interaction_.focus.id == id; }
  [[nodiscard]] bool focusedByKeyboard(std::string_view id) const {
    return focused(id) && interaction_.focus.byKeyboard;
  }
  /// The value that came with this pass's event, if it is such an event for `id`.
  [[nodiscard]] std::optional<std::string> received(std::string_view id,
                                                    ControlEvent::Kind kind) const;
  /// As the last pass found it.
  [[nodiscard]] float contentHeight(const std::string& scroller) const;

  std::vector<Node> nodes;
  std::map<std::string, Interaction::Scroller> scrollers;

 private:
  struct Parent {
    std::size_t index = 0;
    Vec origin;
    int unnamedChildren = 0;
    bool scrolls = false;
    Vec reach;
  };

  void close();

  const Interaction& interaction_;
  const ControlEvent* event_;
  std::vector<Parent> parents_{Parent{}};
};

/// Hands out rows from the top down.
struct Column {
  float x = 0;
  float y = 0;
  float width = 0;

  Rect take(float height = controlHeight, float after = gap) {
    const Rect row{x, y, width, height};
    y += height + after;
    return row;
  }
  static Column inside(Rect area, float margin = padding) {
    return {area.x + margin, area.y + margin, area.width - 2 * margin};
  }
};

}  // namespace clusterlab::ui
