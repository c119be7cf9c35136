#include "core/table/file_type.hpp"

#include <algorithm>
#include <array>

#include "core/table/cell_text.hpp"

namespace clusterlab::tables {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view start;
  const char* key;
};

constexpr std::array foreignSignatures{
    Signature{"%PDF-", "error.file.pdf"},
    Signature{"\x89PNG", "error.file.image"},
    Signature{"\xFF\xD8\xFF", "error.file.image"},
    Signature{"GIF87a", "error.file.image"},
    Signature{"GIF89a", "error.file.image"},
    Signature{"\xD0\xCF\x11\xE0", "error.file.old-office"},
    Signature{"$FL2", "error.file.spss"},
    Signature{"$FL3", "error.file.spss"},
    Signature{"\x1F\x8B", "error.file.archive"},
    Signature{"7z\xBC\xAF", "error.file.archive"},
    Signature{"Rar!\x1A", "error.file.archive"},
    Signature{"PK\x05\x06", "error.file.archive"},
    Signature{"{\\rtf", "error.file.document"},
};

}  // namespace

Expected<FileType> identifyFile(std::string_view head, double size) {
  if (size == 0) return refuse(ErrorCode::invalidTable, "error.file.empty");
  if (size > largestFileMegabytes * 1e6) {
    return refuse(ErrorCode::tooLarge, "error.file.size",
                  {{"found", Number{size / 1e6}}, {"limit", largestFileMegabytes}});
  }
  for (const auto& [start, key] : foreignSignatures) {
    if (head.starts_with(start)) return refuse(ErrorCode::invalidTable, key);
  }
  if (!head.starts_with("PK\x03\x04")) return FileType::text;
  if (head.contains("vnd.oasis.opendocument")) {
    return refuse(ErrorCode::invalidTable, "error.file.open-document");
  }
  return FileType::workbook;
}

Expected<void> checkIsPlainText(std::string_view head) {
  const auto controls = std::ranges::count_if(head, [](unsigned char byte) { return byte < '\t'; });
  // Exports from databases leave a few in their texts.
  if (controls > 3 + std::ssize(head) / 100) {
    return refuse(ErrorCode::invalidTable, "error.file.binary");
  }
  std::string start = lowerCase(trimmed(head).substr(0, 40));
  std::erase_if(start, [](char letter) { return letter == ' ' || letter == '\n'; });
  const auto startsIt = [&](std::string_view opening) { return start.starts_with(opening); };
  if (std::ranges::any_of(std::array{"<?xml"sv, "<!doctype"sv, "<html"sv, "<table"sv, "<svg"sv},
                          startsIt)) {
    return refuse(ErrorCode::invalidTable, "error.file.markup");
  }
  if (std::ranges::any_of(std::array{"{\""sv, "[{"sv, "[["sv}, startsIt)) {
    return refuse(ErrorCode::invalidTable, "error.file.json");
  }
  return {};
}

}  // namespace clusterlab::tables
