#pragma once

#include "ui/flow.hpp"

namespace clusterlab::ui {

/// The lab's panels. `controls` is their first row.
void picturePanel(Context& context, Flow& controls, Column& column);
void fuzzyRulesPanel(Context& context, Flow& controls, Column& column);
void digitsPanel(Context& context, Flow& controls, Column& column);

/// Beside the plot of a picture's colours: the picture, and its repainting.
void picturePair(Context& context, Rect area);

/// In place of the plot, and beside it.
void padPanel(Context& context, Rect area);
void ruleGallery(Context& context, Rect area);

}  // namespace clusterlab::ui
