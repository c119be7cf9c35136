#pragma once

#include <functional>

#include "app/actions.hpp"
#include "app/lab/lab.hpp"
#include "app/loader.hpp"
#include "app/plot/projection.hpp"
#include "app/slow_edit.hpp"

namespace clusterlab::app {

/// Milliseconds since any fixed moment.
using Clock = std::function<double()>;

/// What Step, Back and the timeline move along: one run, two side by side, or Ward's merges.
struct Playhead {
  int position = 0;
  /// As far as it is known.
  int last = 0;
  bool complete = false;
  /// False if there is nothing to step through.
  bool runs = false;

  [[nodiscard]] bool atEnd() const { return complete && position == last; }
};

struct SavedFile {
  std::string name;
  std::string text;
};

/// The state of the page, and all that is computed from it. It changes only through `dispatch`.
class Session {
 public:
  explicit Session(std::vector<Document> presets);

  /// A refused action changes nothing but the alert.
  void dispatch(const Action& action);

  /// Where the plot is, and the pinned run's beside it. Returns whether that has changed anything.
  bool placePlots(Rect own, Rect beside);
  /// Names the columns of the presets' tables in this language.
  void speak(const Catalog& catalog);
  /// The file that `SaveFile` asked for, once it is written.
  std::optional<SavedFile> takeSaved() { return std::exchange(saved_, std::nullopt); }
  /// Moves playback and animations on to the time of a frame.
  void tick(double now, bool reducedMotion);
  /// Runs the most urgent jobs for about `milliseconds`. False if there was nothing to do.
  bool work(const Clock& clock, double milliseconds);
  /// Computes the step asked for without pausing. For callers that need the answer at once.
  void settle();

  [[nodiscard]] const Document& document() const { return history_.current(); }
  /// In a lesson, Undo stops at the page's own scene.
  [[nodiscard]] bool canUndo() const {
    return history_.canUndo() && !(lesson_ && page()->scene->document == document());
  }
  /// Rises whenever other points take the place of the document's.
  [[nodiscard]] int replacements() const { return replacements_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const std::vector<Document>& presets() const { return presets_; }
  [[nodiscard]] const Loader& loader() const { return loader_; }
  [[nodiscard]] const Source& source() const { return loader_.source(document()); }
  [[nodiscard]] const LessonPtr& lesson() const { return lesson_; }
  [[nodiscard]] int pageIndex() const { return page_; }
  /// Null outside a lesson.
  [[nodiscard]] const LessonPage* page() const {
    return lesson_ ? &lesson_->pages[page_] : nullptr;
  }
  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] bool saving() const { return saving_.running(); }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const Plane& plane() const { return projection_.plane(); }
  /// Whether the plane only stands in for principal components that are not yet known.
  [[nodiscard]] bool projecting() const { return projection_.running(); }
  [[nodiscard]] Box window() const;
  [[nodiscard]] Stage& stage() { return stage_; }
  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] const Stepper& stepper() const { return stage_.stepper(); }
  [[nodiscard]] const Lab& lab() const { return lab_; }
  [[nodiscard]] Playhead playhead() const;
  [[nodiscard]] std::optional<int> selected() const { return selected_; }
  [[nodiscard]] const std::optional<Message>& alert() const { return alert_; }
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] double speed() const { return speed_; }
  /// Whether the step asked for is there to be shown.
  [[nodiscard]] bool settled() const;
  [[nodiscard]] bool animating() const;
  [[nodiscard]] Scene scene() const {
    return {document(), place_, view_, selected_, lesson_, page_};
  }

  /// Rises whenever `scene` changes.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  void apply(const EditDocument& action);
  void apply(const AbandonGesture& action);
  void apply(Undo /*unused*/);
  void apply(Redo /*unused*/);
  void apply(const OpenScene& action);
  void apply(const LoadSource& action);
  void apply(Seek action);
  void apply(StepBy action);
  void apply(SetPlaying action);
  void apply(SetSpeed action);
  void apply(const SetView& action);
  void apply(FitView /*unused*/);
  void apply(RevealPoint action);
  void apply(SelectPoint action);
  void apply(const SetAlert& action);
  void apply(const LoadTable& action);
  void apply(const LoadPicture& action);
  void apply(const SaveFile& action);
  void apply(TurnPage action);
  void apply(const SetAttempt& action);
  void apply(OpenLab action);
  void apply(PauseLab action);
  void apply(InsistOnProof action);

  void replaceDocument(Document next);
  void followHistory();
  void seek(int step);
  /// Brings all that is derived in line with the state.
  void refresh();
  void refreshLab();
  bool advance();
  bool advanceJobs();
  void advanceEdit();
  void advanceLoader();
  bool advanceSaving();

  std::vector<Document> presets_;
  History history_;
  View view_;
  int place_ = 0;
  std::optional<int> selected_;
  std::optional<Message> alert_;

  bool playing_ = false;
  double speed_ = 1;
  /// Unset until the first frame after a step.
  std::optional<double> steppedAt_;

  LessonPtr lesson_;
  int page_ = 0;
  Attempt attempt_;

  Loader loader_;
  SlowEdit slowEdit_;
  Computation<std::string> saving_;
  std::string savingName_;
  std::optional<SavedFile> saved_;
  Projection projection_;
  Box fitted_;
  Rect plotArea_;
  Stage stage_;
  Lab lab_;
  Scene published_;
  int revision_ = 0;
  int replacements_ = 0;
};

}  // namespace clusterlab::app
