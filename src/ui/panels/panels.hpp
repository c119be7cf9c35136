#pragma once

// Each is in the file of its name.

#include "ui/context.hpp"

namespace clusterlab::ui {

void header(Context& context, Rect area);

void pointsPanel(Context& context, Column& column);
void coordinatesPanel(Context& context, Column& column);
void methodPanel(Context& context, Column& column);
/// Part of the method's panel.
void parameterSlider(Context& context, Rect caption, Rect track, const Parameter& parameter);
void startPanel(Context& context, Column& column);
void optionsPanel(Context& context, Column& column);

void toolbar(Context& context, Rect area);
void plotPanel(Context& context, Rect area);
/// Hints and messages begin at `top`.
void plotOverlays(Context& context, Rect area, float top);
void clusterSwatches(Context& context, Rect strip);
/// Nothing unless fingers scroll the page around this one.
void tapHint(Context& context, Rect plot);

void transport(Context& context, Rect area);
float transportHeight(float width, float pageHeight);

void stepsPanel(Context& context, Column& column);
/// The step's sentence for screen readers alone, while its panel is hidden.
void spokenSentence(Context& context, Vec at);
void objectivePanel(Context& context, Column& column);
/// Shows as many rows as fit above `bottom`.
void tablePanel(Context& context, Column& column, float bottom);
/// Nothing unless a point is selected.
void formulaPanel(Context& context, Column& column);
/// The same as a card in a corner of the plot.
void formulaCard(Context& context, Rect plot);

void dialog(Context& context, Rect page);
/// What came of the last button. In dialog.cpp.
void dialogStatus(Context& context, Column& column);
void shareDialog(Context& context, Column& column);
void openShareDialog(Context& context);
void exportDialog(Context& context, Column& column);
/// The buttons that save one figure. In export_dialog.cpp.
void figureRow(Context& context, Column& column, const Figure& figure);
void helpDialog(Context& context, Column& column);

}  // namespace clusterlab::ui
