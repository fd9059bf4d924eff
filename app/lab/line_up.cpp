#include "lab/line_up.hpp"

#include <fmt/format.h>

#include "lab/paced_camera.hpp"

namespace orbitlab::lab {
namespace {

template <class Make>
MeasuredCamera naming_errors(const Spec& spec, const Make& make) {
  try {
    return make();
  } catch (const Error& error) {
    throw Error(spec.text() + ": " + error.what());
  }
}

}  // namespace

LineUp::LineUp(CameraShelf& shelf, const std::vector<Spec>& specs, const Setup& setup)
    : shelf_(&shelf), viewport_(setup.viewport), world_(setup.world) {
  for (const Spec& spec : specs) {
    const auto make = [&] { return MeasuredCamera(shelf.registry().factory(spec), setup); };
    entrants_.emplace_back(spec, naming_errors(spec, make), entrants_.size());
  }
}

std::vector<Spec> LineUp::specs() const {
  std::vector<Spec> specs;
  specs.reserve(entrants_.size());
  for (const Entrant& entrant : entrants_) specs.push_back(entrant.spec());
  return specs;
}

std::vector<CameraStatus> LineUp::statuses() const {
  std::vector<CameraStatus> statuses;
  statuses.reserve(entrants_.size());
  for (const Entrant& entrant : entrants_) statuses.push_back(entrant.status());
  return statuses;
}

bool LineUp::is_moving() const {
  return std::ranges::any_of(
      entrants_, [](const Entrant& entrant) { return entrant.measured().camera().is_moving(); });
}

bool LineUp::apply(const files::Action& action) {
  const bool accepted = std::visit([this](const auto& one) { return apply_one(one); }, action);
  const auto* event = std::get_if<Event>(&action);
  if (event == nullptr || event->kind != EventKind::frame) ++event_count_;
  return accepted;
}

bool LineUp::apply_one(const Event& event) {
  for (Entrant& entrant : entrants_) entrant.handle(event);
  if (!detail::is_degenerate(event)) clock_.advance(event);
  if (event.kind == EventKind::resize) viewport_ = entrants_.front().measured().camera().viewport();
  return true;
}

bool LineUp::apply_one(const files::PoseChange& change) {
  bool accepted = true;
  for (Entrant& entrant : entrants_) {
    const Lens lens = change.lens.value_or(entrant.measured().camera().goal_view().lens);
    accepted &= entrant.set_view({.pose = change.pose, .lens = lens}, change.transition_s);
  }
  return accepted;
}

bool LineUp::apply_one(const files::CameraChange& change) {
  const std::size_t count = entrants_.size();
  if (change.index > count || change.index >= files::most_cameras) {
    throw Error(fmt::format("there is no place {} for a camera: the next is {}, and the last is {}",
                            change.index + 1, count + 1, files::most_cameras));
  }
  const Spec spec = parse_camera(*shelf_, change.spec);
  const bool is_new = change.index == count;
  if (!is_new && !change.state && entrants_[change.index].retune(spec)) return true;

  const CameraFactory factory = shelf_->registry().factory(spec);
  const Entrant& before = entrants_[std::min(change.index, count - 1)];
  const auto make = [&] {
    if (!change.state) return before.measured().continued_by(factory, change.transition_s);
    // A line-up has one world, whichever the state was saved in.
    SavedView state = *change.state;
    state.world = world_;
    MeasuredCamera fresh(factory, {.view = state.view, .viewport = viewport_, .world = world_});
    fresh.restore(state);
    return fresh;
  };
  Entrant entrant(spec, naming_errors(spec, make),
                  is_new ? free_color_index() : before.color_index());
  if (is_new) {
    entrants_.push_back(std::move(entrant));
  } else {
    entrants_[change.index] = std::move(entrant);
  }
  return true;
}

bool LineUp::apply_one(const files::CameraRemoval& removal) {
  if (removal.index >= entrants_.size()) {
    throw Error(fmt::format("there is no camera in place {} to remove", removal.index + 1));
  }
  if (entrants_.size() == 1) throw Error("the last camera cannot be removed");
  entrants_.erase(entrants_.begin() + static_cast<std::ptrdiff_t>(removal.index));
  return true;
}

bool LineUp::apply_one(const files::WorldChange& change) {
  if (!is_valid(change.world)) return false;
  world_ = change.world;
  for (Entrant& entrant : entrants_) entrant.set_world(world_);
  return true;
}

void LineUp::remake(const std::string& name) {
  for (Entrant& entrant : entrants_) {
    if (entrant.spec().name() != name) continue;
    const Spec spec = with_values_of(shelf_->registry().parse(name), entrant.spec());
    const auto make = [&] {
      return entrant.measured().continued_by(shelf_->registry().factory(spec));
    };
    entrant = Entrant(spec, naming_errors(spec, make), entrant.color_index());
  }
}

std::size_t LineUp::free_color_index() const {
  std::size_t index = 0;
  while (std::ranges::find(entrants_, index, &Entrant::color_index) != entrants_.end()) ++index;
  return index;
}

Spec with_values_of(Spec spec, const Spec& source) {
  for (const Parameter& from : source.parameters()) {
    const Parameter* to = spec.find(from.key);
    const double value = source.get(from.key);
    // What the user never touched follows the new default.
    if (to == nullptr || value == from.default_value) continue;
    if (to->kind == from.kind && to->choices == from.choices && to->allows(value)) {
      spec.set(from.key, value);
    }
  }
  return spec;
}

}  // namespace orbitlab::lab
