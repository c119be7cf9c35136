#include "core/table/import.hpp"

#include "core/input/fields.hpp"
#include "core/table/interpret.hpp"
#include "core/table/separator.hpp"

namespace clusterlab::tables {

Expected<std::string_view> Import::beginText(std::string encoding, std::string_view head,
                                             std::span<const std::string> splits) {
  if (auto plain = checkIsPlainText(head); !plain) return std::unexpected(plain.error());
  const auto declared = declaredSeparator(head);
  skipsFirstRow_ = declared.has_value();
  const auto given = options_.separator ? options_.separator : declared;
  const std::string_view separator = given ? *given : chooseSeparator(splits, reading_.remarks);
  reading_.dialect = {.encoding = std::move(encoding), .separator = separator};
  return separator;
}

Expected<std::vector<std::string>> Import::sheetsToTry(std::span<const std::string> sheets) const {
  if (sheets.empty()) return refuse(ErrorCode::invalidTable, "error.file.no-workbook");
  if (!options_.sheet) return std::vector(sheets.begin(), sheets.end());
  const std::vector<std::string_view> names(sheets.begin(), sheets.end());
  return readChoice(*options_.sheet, "sheet", names).transform([&](int index) {
    return std::vector{sheets[index]};
  });
}

void Import::beginSheet(const std::string& sheet, std::span<const std::string> sheets) {
  job_.reset();
  cells_ = std::make_unique<Cells>();
  reading_ = {.dialect = {.sheet = sheet}};
  if (options_.sheet || sheets.size() == 1) return;
  Question question{"several-sheets", {"question.sheet", {{"sheet", shownText(sheet)}}}, {}};
  for (const std::string& name : sheets) {
    question.answers.insert(
        name == sheet ? question.answers.begin() : question.answers.end(),
        {{"answer.sheet", {{"sheet", shownText(name)}}}, Value::Object{{"sheet", name}}});
  }
  reading_.remarks.questions.push_back(std::move(question));
}

Expected<void> Import::add(std::string packedRows) {
  // The row stays as a blank one, so that the numbers of the others are right.
  if (!packedRows.empty() && std::exchange(skipsFirstRow_, false)) {
    packedRows.erase(0, packedRows.find(rowMark));
  }
  return cells_->append(std::move(packedRows));
}

Expected<bool> Import::advance(std::int64_t budget) {
  if (reading_.table) return true;
  if (!job_) {
    job_ = std::make_unique<Job<Expected<Reading>>>(
        interpretCells(*cells_, options_, reading_, progress_));
  }
  if (!job_->advance(budget)) return false;
  auto result = job_->takeResult();
  job_.reset();
  cells_ = std::make_unique<Cells>();
  if (!result) return std::unexpected(result.error());
  reading_ = std::move(*result);
  return true;
}

}  // namespace clusterlab::tables
