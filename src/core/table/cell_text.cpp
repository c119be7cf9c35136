#include "core/table/cell_text.hpp"

#include <algorithm>
#include <array>

namespace clusterlab::tables {
namespace {

/// `words` has a bar before and after each word.
bool isAmong(std::string_view words, const std::string& word) {
  return !word.contains('|') && words.contains('|' + word + '|');
}

bool isSmallLetter(char letter) { return letter >= 'a' && letter <= 'z'; }
bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }

/// In lower case: "id" of customer_id, CustomerID and "ID.".
std::string lastWord(std::string_view name) {
  while (name.ends_with('.')) name.remove_suffix(1);
  std::size_t begin = name.find_last_of(" _-.") + 1;
  for (std::size_t at = begin + 1; at < name.size(); ++at) {
    if (isCapital(name[at]) && isSmallLetter(name[at - 1])) begin = at;
  }
  return lowerCase(name.substr(begin));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  static constexpr std::array<std::string_view, 8> spaces{" ",      "\t",     "\n",     "\u00A0",
                                                          "\u2009", "\u200B", "\u202F", "\uFEFF"};
  const auto isPlain = [](unsigned char byte) { return byte > ' ' && byte < 0x80; };
  while (!text.empty() && !(isPlain(text.front()) && isPlain(text.back()))) {
    const std::size_t before = text.size();
    for (const std::string_view space : spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
    if (text.size() == before) break;
  }
  return text;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (isCapital(letter)) letter += 'a' - 'A';
  }
  return lower;
}

std::string printable(std::string_view text, bool keepLines) {
  std::string clean(text);
  for (char& letter : clean) {
    const bool isControl = static_cast<unsigned char>(letter) < ' ' || letter == '\x7F';
    if (isControl && (letter != '\n' || !keepLines)) letter = ' ';
  }
  return clean;
}

bool isMissingMark(std::string_view text) {
  if (text.empty()) return true;
  if (text.size() > 12 || isDigit(text.back())) return false;
  std::string mark = lowerCase(text);
  std::erase(mark, ' ');
  return isAmong(
      "|na|n/a|n.a.|<na>|nan|null|k.a.|k.a|k/a|keineangabe|n.v.|.|..|...|…|-|--|–|—|?|\\n|#n/a|#nv|"
      "#null!|#div/0!|#value!|#wert!|#num!|#zahl!|#ref!|#bezug!|#name?|",
      mark);
}

bool namesTotal(std::string_view text) {
  if (text.ends_with(':')) text.remove_suffix(1);
  return isAmong(
      "|total|totals|sum|grand total|mean|average|summe|gesamt|insgesamt|gesamtsumme|"
      "gesamtergebnis|ergebnis|mittelwert|durchschnitt|",
      lowerCase(text));
}

bool namesIdentifier(std::string_view name) {
  const std::string word = lastWord(name);
  return word.ends_with("nummer") || word.ends_with("nr") ||
         isAmong("|id|no|#|key|code|zip|postcode|plz|postleitzahl|lfdn|respid|caseid|userid|",
                 word) ||
         isAmong("|row|index|case|fall|record|respondent|number|customer|kunde|proband|",
                 lowerCase(name));
}

bool namesGrouping(std::string_view name) {
  return isAmong("|species|class|group|segment|cluster|label|type|art|klasse|gruppe|typ|",
                 lastWord(name));
}

}  // namespace clusterlab::tables
