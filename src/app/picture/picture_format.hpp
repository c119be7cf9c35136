#pragma once

// A scene's field `picture`. docs/applications.md describes it.

#include "app/document.hpp"
#include "core/input/value.hpp"

namespace clusterlab::app {

/// Without pixels of its own, the picture is the motif that `source` names.
Expected<Document> readPicture(const Value& value, const Source& source);
/// `document` has a picture.
Value writePicture(const Document& document);

/// Two lower-case hexadecimal digits a byte.
std::string hexOf(std::span<const std::uint8_t> bytes);

}  // namespace clusterlab::app
