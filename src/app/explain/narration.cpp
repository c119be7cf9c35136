#include "app/explain/narration.hpp"

#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

constexpr std::size_t mostNotices = 3;

const Method& methodAt(const Snapshot& snapshot) {
  return snapshot.step.warmUp != nullptr ? *snapshot.step.warmUp : *snapshot.method;
}

class Narrator {
 public:
  Narrator(const Stepper& stepper, const Catalog& catalog, Narration& narration)
      : stepper_(stepper),
        snapshot_(*stepper.snapshot()),
        step_(snapshot_.step),
        catalog_(catalog),
        soft_(isSoft(*snapshot_.method, step_)),
        narration_(narration) {}

  void narrate() {
    const Result* result = stepper_.done() ? stepper_.shownTimeline().result() : nullptr;
    if (result != nullptr && result->outcome == Outcome::converged) {
      const double reach = step_.parameters[parameter::tolerance] * snapshot_.points->spread();
      say("converged", {{"count", step_.iteration},
                        {"objective", Number{step_.objective()}},
                        {"reach", Number{reach}}});
    } else if (step_.phase == Phase::start) {
      say(step_.assignment.partition ? "start.partition" : "start.centers",
          {{"count", step_.model->size()}});
    } else {
      step_.phase == Phase::assign ? tellAssignment() : tellUpdate();
      if (step_.phase == Phase::assign || !step_.transfers) tellObjective();
      if (result != nullptr) say("limit", {{"count", step_.iteration}});
    }
    constexpr std::array lineOfPhase{0, 2, 1};
    narration_.currentLine = result != nullptr ? 3 : lineOfPhase[std::to_underlying(step_.phase)];
    addRemarks(result);
  }

 private:
  void say(std::string_view part, std::vector<Argument> arguments = {}) {
    narration_.sentences.push_back(
        {methodKey(catalog_, methodAt(snapshot_), soft_, part), std::move(arguments)});
  }

  void tellAssignment() {
    if (soft_) {
      say("assign", {{"share", Number{snapshot_.meanLargestShare}}});
      if (snapshot_.noise > 0) say("noise", {{"count", snapshot_.noise}});
      return;
    }
    if (step_.transfers) {
      tellTransfers(*step_.transfers);
      return;
    }
    if (snapshot_.joined == snapshot_.points->size()) {
      say("assign.first");
      return;
    }
    if (snapshot_.joined > 0) say("assign.joined", {{"count", snapshot_.joined}});
    if (snapshot_.moved == 1) {
      tellSingleMove();
    } else if (snapshot_.moved > 1) {
      say("assign.moved", {{"count", snapshot_.moved}});
    }
  }

  void tellTransfers(const Transfers& transfers) {
    if (transfers.single) {
      narration_.sentences.push_back(tellTransfer(*transfers.single));
    } else {
      say("sweep", {{"count", transfers.count}});
    }
  }

  void tellSingleMove() {
    const int row = snapshot_.firstMoved;
    const Label from = snapshot_.earlierLabels[row];
    const Label to = snapshot_.labels[row];
    Evaluator evaluator(*snapshot_.points, *snapshot_.method, step_.parameters);
    const Block& distances = evaluator.distances({row, 1}, *step_.model);
    const std::array pair{distances(0, step_.model->indexOf(to)),
                          distances(0, step_.model->indexOf(from))};
    const int digits = digitsToTellApart(pair);
    say(pair[0] == pair[1] ? "assign.tied" : "assign.single", {{"point", PointName{row}},
                                                               {"from", ClusterName{from}},
                                                               {"to", ClusterName{to}},
                                                               {"near", Number{pair[0], digits}},
                                                               {"far", Number{pair[1], digits}}});
  }

  [[nodiscard]] bool followsWarmUp() const {
    return snapshot_.previous && snapshot_.previous->warmUp != step_.warmUp;
  }

  void tellUpdate() {
    if (step_.iteration == 0 || !snapshot_.previous) {
      say(followsWarmUp() ? "handover" : "update.first");
      return;
    }
    say("update", {{"shift", Number{largestShift(*snapshot_.previous->model, *step_.model)}}});
  }

  void tellObjective() {
    const double now = step_.objective();
    if (!snapshot_.previous || snapshot_.previous->phase == Phase::start || followsWarmUp()) {
      say("objective.is", {{"to", Number{now}}});
      return;
    }
    const std::array pair{snapshot_.previous->objective(), now};
    const int digits = digitsToTellApart(pair);
    const NumberFormat& numbers = catalog_.numbers();
    const bool alike = numbers.rounded({pair[0], digits}) == numbers.rounded({now, digits});
    say(alike           ? "objective.stays"
        : now > pair[0] ? "objective.rises"
                        : "objective.falls",
        {{"from", Number{pair[0], digits}}, {"to", Number{now, digits}}});
  }

  void addRemarks(const Result* result) {
    std::vector<Message>& remarks = narration_.remarks;
    if (step_.warmUp != nullptr)
      remarks.push_back({methodKey(catalog_, *snapshot_.method, true, "warm-up")});
    // What changed the whole run stays in view. Other notices belong to their step.
    for (const Notice& notice : stepper_.shownTimeline().steps().front().notices) {
      const bool lasting = notice.code == "m-lowered" || notice.code == "cluster-removed";
      if (lasting || step_.iteration == 0) remarks.push_back(notice.message);
    }
    if (step_.phase != Phase::start) {
      for (const Notice& notice : result != nullptr ? result->last.notices : step_.notices) {
        remarks.push_back(notice.message);
      }
    }
    if (step_.phase == Phase::update && step_.iteration > 0 && snapshot_.previous) {
      for (const Notice& notice : snapshot_.previous->notices) remarks.push_back(notice.message);
    }
    if (remarks.size() > mostNotices) {
      const auto more = static_cast<int>(remarks.size() - mostNotices + 1);
      remarks.resize(mostNotices - 1);
      remarks.push_back({"remark.more", {{"count", more}}});
    }
    if (snapshot_.ties > 0) {
      const Tie& tie = snapshot_.firstTie;
      remarks.push_back({"remark.tie",
                         {{"count", snapshot_.ties},
                          {"point", PointName{tie.row}},
                          {"winner", ClusterName{tie.winner}},
                          {"loser", ClusterName{tie.loser}}}});
    }
  }

  const Stepper& stepper_;
  const Snapshot& snapshot_;
  const Step& step_;
  const Catalog& catalog_;
  bool soft_;
  Narration& narration_;
};

}  // namespace

Message tellTransfer(const Transfer& transfer) {
  const std::array pair{transfer.gain(), transfer.loss()};
  const int digits = digitsToTellApart(pair);
  return {"step.transfer",
          {{"point", PointName{transfer.row}},
           {"from", ClusterName{transfer.from}},
           {"to", ClusterName{transfer.to}},
           {"gain", Number{pair[0], digits}},
           {"loss", Number{pair[1], digits}}}};
}

std::string methodKey(const Catalog& catalog, const Method& method, bool soft,
                      std::string_view part) {
  std::string own = "method." + std::string(method.id) + "." + std::string(part);
  if (soft == method.fuzzy && catalog.has(own)) return own;
  const std::string fuzzy = "method.fuzzy." + std::string(part);
  return soft && catalog.has(fuzzy) ? fuzzy : "method.crisp." + std::string(part);
}

Narration narrate(const Stepper& stepper, const Catalog& catalog) {
  const SnapshotPtr& snapshot = stepper.snapshot();
  const Method& method = snapshot ? methodAt(*snapshot) : *stepper.timeline().options.method;
  const bool soft = snapshot ? isSoft(method, snapshot->step) : method.fuzzy;
  Narration narration;
  for (std::size_t line = 0; line < narration.lines.size(); ++line) {
    narration.lines[line].key = methodKey(catalog, method, soft, "line" + std::to_string(line + 1));
  }
  narration.objectiveName.key = methodKey(catalog, method, soft, "objective");
  if (snapshot) {
    Narrator(stepper, catalog, narration).narrate();
  } else {
    narration.sentences.push_back({stepper.settled() ? "step.no-run" : "step.computing"});
  }
  return narration;
}

}  // namespace clusterlab::app
