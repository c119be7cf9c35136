#include "app/rules/glyph_drawing.hpp"
#include "ui/applications/application_panels.hpp"
#include "ui/lab/lab_panels.hpp"
#include "ui/text_table.hpp"

namespace clusterlab::ui {
namespace {

/// Empty while the pad is.
std::vector<rules::Firing> firingsOnPad(const Context& context, const rules::DigitReader& reader) {
  const auto glyph = context.state.sketchpad.glyph(*context.document().digits);
  return glyph ? rules::fire(reader.rules, *glyph) : std::vector<rules::Firing>();
}

void firingTable(Context& context, Column& column, const rules::DigitReader& reader) {
  constexpr std::size_t mostListed = 5;
  const std::vector<rules::Firing> firings = firingsOnPad(context, reader);
  if (firings.empty()) {
    paragraph(context.frame, column, context.text("digits.keys"), {Font::small, color::muted});
    return;
  }
  TextTable table{"firings",
                  context.text("digits.strongest"),
                  {{context.text("digits.strongest"), context.text("digits.digit"),
                    context.text("digits.strength")}}};
  for (const auto& [rule, strength] :
       std::span(firings).first(std::min(firings.size(), mostListed))) {
    table.rows.push_back({app::digitRuleName(reader.rules, rule),
                          std::to_string(reader.rules[rule].conclusion),
                          context.numbers().fixed(strength, 2)});
  }
  textTable(context, column, table);
}

void confusionTable(Context& context, Column& column, const rules::DigitReader& reader) {
  TextTable table{"confusion", context.text("digits.confusion"), {{context.text("digits.corner")}}};
  for (int written = 0; written < rules::digitCount; ++written) {
    table.rows.front().push_back(std::to_string(written));
    auto& cells = table.rows.emplace_back(1, std::to_string(written));
    for (const int count : reader.confusion[written])
      cells.push_back(count > 0 ? std::to_string(count) : "");
  }
  textTable(context, column, table);
}

}  // namespace

void ruleGallery(Context& context, Rect area) {
  const app::Applications& applications = context.session.lab().applications();
  if (const rules::DigitReader* reader = applications.reader()) {
    context.chart({"rules", context.text("digits.gallery", {{"count", std::ssize(reader->rules)}}),
                   app::drawRuleGallery(area, reader->rules, firingsOnPad(context, *reader))});
  } else if (!applications.readerProblem()) {
    label(context.frame, area, context.text("digits.learning"), {Font::body, color::muted},
          Align::center);
  }
}

void digitsPanel(Context& context, Flow& controls, Column& column) {
  constexpr float confusionWidth = 600;
  const app::Applications& applications = context.session.lab().applications();
  const rules::DigitReader* reader = applications.reader();
  controls.text(context.text("digits.title"), {Font::bodyBold});
  if (showProblem(context, column, applications.readerProblem()) || reader == nullptr) return;
  const bool sideBySide = column.width > confusionWidth + 240;
  Column right{column.x + column.width - confusionWidth, column.y, confusionWidth};
  if (sideBySide) column.width -= confusionWidth + 24;
  paragraph(context.frame, column,
            context.rich({"digits.accuracy",
                          {{"rules", std::ssize(reader->rules)},
                           {"learnt", rules::trainingRows},
                           {"correct", reader->correct()},
                           {"tested", rules::testRows},
                           {"share", Share{reader->accuracy()}}}}));
  firingTable(context, column, *reader);
  paragraph(context.frame, column, context.text("credit.digits"), {Font::small, color::muted});
  confusionTable(context, sideBySide ? right : column, *reader);
}

}  // namespace clusterlab::ui
