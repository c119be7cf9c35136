#pragma once

#include <string_view>

#include "core/text/message.hpp"

namespace clusterlab::tables {

inline constexpr int largestFileMegabytes = 200;

enum class FileType : std::uint8_t { text, workbook };

/// From a file's size and first bytes. A file of another type is refused by that type's name.
Expected<FileType> identifyFile(std::string_view head, double size);

/// Refuses decoded text that is binary data, markup or JSON.
Expected<void> checkIsPlainText(std::string_view head);

}  // namespace clusterlab::tables
