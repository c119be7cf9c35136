#include "core/rules/digits.hpp"

namespace clusterlab::rules {

Glyph Digits::testGlyph(int index) const {
  Glyph glyph{};
  for (int block = 0; block < glyphBlocks; ++block)
    glyph[block] = (*points)(trainingRows + index, block);
  return glyph;
}

Digits readDigits(const Value& file) {
  Digits digits;
  for (const char digit : *file["digits"].as<std::string>())
    digits.labels.push_back(static_cast<Label>(digit - '0'));
  Matrix rows(digits.labels.size(), glyphBlocks);
  for (int block = 0; const Value& counts : *file["blocks"].as<Value::List>()) {
    for (int row = 0; const char letter : *counts.as<std::string>())
      rows(row++, block) = letter - 'a';
    ++block;
  }
  digits.points = std::make_shared<const Points>(rows);
  return digits;
}

}  // namespace clusterlab::rules
