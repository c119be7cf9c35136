#pragma once

// Users' text inside other languages, where it must stay text.

#include <initializer_list>
#include <string>
#include <string_view>

namespace clusterlab::app {

/// For the content of an element of XML or HTML, or an attribute in double quotes.
std::string escapedMarkup(std::string_view text);
/// A string literal that R and Python read alike.
std::string stringLiteral(std::string_view text);
/// Lines of a comment in R or Python, with no line break after the last.
std::string commentLines(std::string_view text);

void appendAll(std::string& text, std::initializer_list<std::string_view> pieces);

}  // namespace clusterlab::app
