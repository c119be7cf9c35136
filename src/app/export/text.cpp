#include "app/export/text.hpp"

namespace clusterlab::app {
namespace {

char printable(char character) {
  return static_cast<unsigned char>(character) < ' ' ? ' ' : character;
}

}  // namespace

std::string escapedMarkup(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    switch (character) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += printable(character);
    }
    // XML has no way to write U+FFFE and U+FFFF. They become the replacement character.
    if (escaped.ends_with("\xEF\xBF\xBE") || escaped.ends_with("\xEF\xBF\xBF")) {
      escaped.back() = '\xBD';
    }
  }
  return escaped;
}

std::string stringLiteral(std::string_view text) {
  std::string literal = "\"";
  for (const char character : text) {
    if (character == '"' || character == '\\') literal += '\\';
    literal += printable(character);
  }
  return literal + '"';
}

std::string commentLines(std::string_view text) {
  constexpr std::size_t breakAfter = 80;
  std::string lines = "# ";
  std::size_t lineStart = 0;
  for (const char character : text) {
    if (character == ' ' && lines.size() - lineStart > breakAfter) {
      lineStart = lines.size();
      lines += "\n#";
    }
    lines += printable(character);
  }
  return lines;
}

void appendAll(std::string& text, std::initializer_list<std::string_view> pieces) {
  for (const std::string_view piece : pieces) text += piece;
}

}  // namespace clusterlab::app
