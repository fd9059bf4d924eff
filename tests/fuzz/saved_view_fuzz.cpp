#include "orbitlab/catalog.hpp"
#include "target.hpp"

void orbitlab::fuzz::check(std::string_view bytes) {
  const SavedView saved = parse_saved_view(bytes);
  require(read_back([&] { return parse_saved_view(to_text(saved)); }) == saved, "it reads back");
  static const Registry registry = catalog();
  for (const RegistryEntry& entry : registry.entries()) {
    if (entry.is_preset()) continue;
    const auto camera = registry.factory(entry.defaults).make();
    camera->restore(saved);
    camera->handle(Event::press(DragKind::rotate, {400, 300}));
    camera->handle(Event::move({450, 280}));
    camera->handle(Event::frame());
    require(is_valid(camera->view()), "a restored camera has a valid view");
  }
}
