#pragma once

#include <functional>
#include <variant>

#include "app/course/exercise.hpp"
#include "app/edit.hpp"
#include "app/history.hpp"
#include "app/picture/picture_document.hpp"
#include "app/scene.hpp"

namespace clusterlab::app {

struct EditDocument {
  Edit edit;
  Gesture gesture = 0;
};
struct AbandonGesture {
  Gesture gesture = 0;
};
struct Undo {};
struct Redo {};

struct OpenScene {
  Scene scene;
  /// When the page starts there is no work to go back to.
  bool undoable = true;
};
/// A preset, or a generator or a motif with its settings. Any other id is an empty plane.
struct LoadSource {
  Source source;
};

/// Without a preparation, one is suggested.
struct LoadTable {
  tables::TablePtr table;
  std::optional<tables::Preparation> preparation{};
};
struct LoadPicture {
  pictures::PicturePtr picture;
  PictureUse use = PictureUse::colors;
};
/// Begins to write a file, as a job.
struct SaveFile {
  std::string name;
  std::function<Task<std::string>()> write;
};

/// Past the lesson's last page, the lesson closes and the scene stays.
struct TurnPage {
  int page = 0;
};
struct SetAttempt {
  Attempt attempt;
};

struct Seek {
  int step = 0;
};
struct StepBy {
  int steps = 1;
};
struct SetPlaying {
  bool playing = false;
};
struct SetSpeed {
  /// Half-steps a second.
  double speed = 1;
};

struct SetView {
  View view;
};
struct FitView {};
/// Fits the view if this point is out of sight.
struct RevealPoint {
  int row = 0;
};
struct SelectPoint {
  std::optional<int> row;
};
struct SetAlert {
  std::optional<Message> message;
};

/// Also moves to the step at which that view has something to show.
struct OpenLab {
  LabView view = LabView::none;
};
struct PauseLab {
  bool paused = true;
};
struct InsistOnProof {
  bool wanted = true;
};

/// Everything that a control, a key or the page's API can do.
using Action = std::variant<EditDocument, AbandonGesture, Undo, Redo, OpenScene, LoadSource, Seek,
                            StepBy, SetPlaying, SetSpeed, SetView, FitView, RevealPoint,
                            SelectPoint, SetAlert, OpenLab, PauseLab, InsistOnProof, LoadTable,
                            LoadPicture, SaveFile, TurnPage, SetAttempt>;

}  // namespace clusterlab::app
