#include "compare/undo_history.hpp"

#include <fmt/format.h>

#include "compare/tuning.hpp"

namespace orbitlab::app {
namespace {

std::string camera_change_text(const NamedSpec& before, const NamedSpec& after) {
  const std::string& name = before.name.empty() ? before.spec.name() : before.name;
  if (before.spec.name() != after.spec.name()) {
    return fmt::format("the switch from {} to {}", before.spec.name(), after.spec.name());
  }
  for (const Parameter& each : before.spec.parameters()) {
    if (after.spec.find(each.key) == nullptr) continue;
    if (before.spec.get(each.key) == after.spec.get(each.key)) continue;
    return fmt::format("{} of {}, from {} to {}", each.label, name, before.spec.get_text(each.key),
                       after.spec.get_text(each.key));
  }
  return "the new name of " + name;
}

}  // namespace

std::string change_text(const LineUpState& before, const LineUpState& after) {
  if (before.line_up_number != after.line_up_number) return "the change of line-up";
  if (before.put_aside.has_value() != after.put_aside.has_value()) {
    return after.put_aside ? "putting your cameras aside" : "the return to your cameras";
  }
  if (before.model != after.model) return "the change of model";
  if (before.world_up != after.world_up) return "the change of world up";
  if (before.turn_rate_leader.has_value() != after.turn_rate_leader.has_value()) return "Same °/px";
  const std::vector<NamedSpec> from = choices_of(before.cameras);
  const std::vector<NamedSpec> to = choices_of(after.cameras);
  const auto [old_one, new_one] = std::ranges::mismatch(from, to);
  if (from.size() < to.size()) return "adding " + new_one->spec.name();
  if (from.size() > to.size()) return "removing " + old_one->spec.name();
  if (old_one == from.end()) return "the change of controls";
  const bool has_more = !std::equal(old_one + 1, from.end(), new_one + 1);
  return camera_change_text(*old_one, *new_one) + (has_more ? ", and other cameras with it" : "");
}

bool LineUpState::has_set_up_of(const LineUpState& other) const {
  const auto own_of = [](const LineUpState& state) {
    return choices_of(state.put_aside.value_or(state.cameras));
  };
  return choices_of(cameras) == choices_of(other.cameras) && own_of(*this) == own_of(other) &&
         model == other.model && world_up == other.world_up && bindings == other.bindings &&
         orbit_about_pick == other.orbit_about_pick && turn_rate_leader == other.turn_rate_leader;
}

void UndoHistory::step_to(LineUpState state) {
  if (past_.size() == most_steps) past_.pop_front();
  past_.push_back(std::exchange(present_, std::move(state)));
  future_.clear();
}

void UndoHistory::move(std::deque<LineUpState>& from, std::deque<LineUpState>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(present_, std::move(from.back())));
  from.pop_back();
}

std::vector<Action> changes_between(std::span<const NamedSpec> now,
                                    std::span<const PlacedCamera> wanted) {
  while (!now.empty() && !wanted.empty() && now.back() == wanted.back().choice) {
    now = now.first(now.size() - 1);
    wanted = wanted.first(wanted.size() - 1);
  }
  std::vector<Action> changes;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (i < now.size() && now[i] == wanted[i].choice) continue;
    CameraChange change = change_to(i, wanted[i].choice);
    change.inserts = i >= now.size();
    if (change.inserts) change.state = wanted[i].state;
    changes.emplace_back(std::move(change));
  }
  for (std::size_t i = now.size(); i > wanted.size(); --i)
    changes.emplace_back(CameraRemoval{i - 1});
  return changes;
}

}  // namespace orbitlab::app
