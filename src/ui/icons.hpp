#pragma once

#include <string_view>

namespace clusterlab::ui {

/// The name of a Lucide icon. The build takes those listed here into the page's icon font.
struct Icon {
  std::string_view name;
};

namespace icon {
inline constexpr Icon back{"chevron-left"};
inline constexpr Icon census{"layout-grid"};
inline constexpr Icon center{"crosshair"};
inline constexpr Icon check{"check"};
inline constexpr Icon close{"x"};
inline constexpr Icon compare{"columns-2"};
inline constexpr Icon copy{"copy"};
inline constexpr Icon curve{"chart-spline"};
inline constexpr Icon digits{"signature"};
inline constexpr Icon down{"chevron-down"};
inline constexpr Icon erase{"eraser"};
inline constexpr Icon first{"skip-back"};
inline constexpr Icon fit{"scan"};
inline constexpr Icon forward{"chevron-right"};
inline constexpr Icon fullscreen{"maximize-2"};
inline constexpr Icon gauge{"gauge"};
inline constexpr Icon help{"circle-question-mark"};
inline constexpr Icon last{"skip-forward"};
inline constexpr Icon lessons{"book-open"};
inline constexpr Icon map{"map"};
inline constexpr Icon minus{"minus"};
inline constexpr Icon move{"move"};
inline constexpr Icon open{"folder-open"};
inline constexpr Icon paint{"paintbrush"};
inline constexpr Icon picture{"image"};
inline constexpr Icon pin{"pin"};
inline constexpr Icon place{"circle-plus"};
inline constexpr Icon play{"play"};
inline constexpr Icon plus{"plus"};
inline constexpr Icon profile{"table-properties"};
inline constexpr Icon projector{"presentation"};
inline constexpr Icon redo{"redo-2"};
inline constexpr Icon reset{"rotate-ccw"};
inline constexpr Icon rows{"list-restart"};
inline constexpr Icon rules{"list-checks"};
inline constexpr Icon save{"download"};
inline constexpr Icon shapes{"shapes"};
inline constexpr Icon share{"share-2"};
inline constexpr Icon shuffle{"dices"};
inline constexpr Icon sliders{"sliders-horizontal"};
inline constexpr Icon snap{"grid-3x3"};
inline constexpr Icon spray{"spray-can"};
inline constexpr Icon stop{"circle-stop"};
inline constexpr Icon swap{"arrow-left-right"};
inline constexpr Icon tree{"network"};
inline constexpr Icon undo{"undo-2"};
inline constexpr Icon webPage{"file-code"};
inline constexpr Icon worksheet{"pencil-line"};
}  // namespace icon

}  // namespace clusterlab::ui
