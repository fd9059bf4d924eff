#include "compare/undo_history.hpp"

#include "compare/tuning.hpp"

namespace orbitlab::app {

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
