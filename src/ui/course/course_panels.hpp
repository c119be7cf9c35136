#pragma once

// Each is in the file of its name.

#include "ui/context.hpp"

namespace clusterlab::ui {

void lessonPanel(Context& context, Column& column);
void questionPanel(Context& context, Column& column, const app::LessonPage& page);
void lessonsDialog(Context& context, Column& column);
void worksheetDialog(Context& context, Column& column);

/// A lesson's text in the page's language, with its blanks filled.
std::string lessonText(const Context& context, const app::Translated& text);

}  // namespace clusterlab::ui
