#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/comparison.hpp"
#include "report/explanation_text.hpp"

namespace orbitlab::app::cli {

int run_explain(const CommonOptions& common, const ExplainOptions& options) {
  const Comparison comparison(common);
  const Setup setup = comparison.flags().setup();
  std::vector<ExplainedMove> moves;
  for (const NamedSpec& choice : comparison.cameras()) {
    // One frame is one frame at any rate, so "orbit@30hz" is explained as "orbit".
    const std::string& name = choice.spec.name();
    const std::unique_ptr<Camera> camera =
        comparison.registry().find(name.substr(0, name.find('@')))->factory(choice.spec).make();
    if (!camera->set_up(setup))
      throw Error(choice.spec.text() + ": it cannot store the start pose");
    moves.push_back(explain_move(choice, *camera, options.from_px, options.to_px));
  }
  if (common.json) {
    fmt::print("{}", explanations_json(moves));
    return 0;
  }
  fmt::print("A rotate drag from ({}, {}) to ({}, {}), in a viewport of {} × {} px\n\n{}",
             options.from_px.x, options.from_px.y, options.to_px.x, options.to_px.y,
             setup.viewport.width_px, setup.viewport.height_px, explanations_text(moves));
  return 0;
}

}  // namespace orbitlab::app::cli
