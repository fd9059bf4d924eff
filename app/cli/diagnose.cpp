#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "compare/metric_text.hpp"
#include "core/helpers.hpp"
#include "core/json.hpp"
#include "diagnosis/diagnosis.hpp"
#include "report/table.hpp"

namespace orbitlab::app::cli {
namespace {

/// In the log's own coordinates.
Setup shown_setup(const Diagnosis& diagnosis) {
  Setup setup = diagnosis.setup;
  if (!diagnosis.is_mirrored) return setup;
  setup.view.pose = mirrored(setup.view.pose);
  setup.world.up = mirrored(setup.world.up);
  return setup;
}

std::vector<std::string> cause_names(const Diagnosis& diagnosis) {
  std::vector<std::string> names;
  names.reserve(diagnosis.causes.size());
  for (const Cause cause : diagnosis.causes) names.emplace_back(name_of(cause));
  return names;
}

Json diagnosis_json(const Diagnosis& diagnosis) {
  const Setup setup = shown_setup(diagnosis);
  const Pose& start = setup.view.pose;
  return {{"verdict", name_of(diagnosis.verdict)},
          {"causes", cause_names(diagnosis)},
          {"roll_deg", json_of(diagnosis.roll_deg)},
          {"closest", diagnosis.closest ? Json(diagnosis.closest->text()) : Json(nullptr)},
          {"closest_error_deg", json_of(diagnosis.closest_error_deg)},
          {"fits", diagnosis.fits},
          {"world_up", json_of(setup.world.up)},
          {"world_up_is_guess", diagnosis.is_world_up_guessed},
          {"explanation", diagnosis.explanation},
          {"findings", diagnosis.findings},
          {"next_gesture", json_of(diagnosis.next_gesture)},
          {"viewport", Json::array({setup.viewport.width_px, setup.viewport.height_px})},
          {"start",
           {{"eye", json_of(start.eye)},
            {"target", json_of(start.target)},
            {"up", json_of(start.up)}}}};
}

/// Lines of at most 80 bytes, but for a longer word. All but the first are indented as far as
/// `lead`.
std::string wrapped_paragraph(std::string_view text, std::string_view lead) {
  constexpr std::size_t width = 80;
  std::string lines;
  std::string line(lead);
  for (const std::string_view word : split(text, ' ')) {
    if (line.size() > lead.size() && line.size() + 1 + word.size() > width) {
      lines += line + '\n';
      line.assign(lead.size(), ' ');
    }
    if (line.size() > lead.size()) line += ' ';
    line += word;
  }
  return lines + line + '\n';
}

std::string diagnosis_text(const Diagnosis& diagnosis) {
  const glm::dvec3 up = shown_setup(diagnosis).world.up;
  TableRows rows{
      {"verdict", std::string(name_of(diagnosis.verdict))},
      {"bugs", diagnosis.causes.empty()
                   ? "none found"
                   : fmt::format("{}", fmt::join(cause_names(diagnosis), ", "))},
      {"roll at the end", diagnosis.roll_deg ? angle_text(*diagnosis.roll_deg) : "undefined"}};
  if (diagnosis.closest) {
    rows.push_back({"closest", diagnosis.closest->text()});
    rows.push_back({"largest gap to it", angle_text(*diagnosis.closest_error_deg)});
    rows.push_back({"fits", diagnosis.fits ? "yes" : "no"});
  }
  rows.push_back(
      {"world up", fmt::format("{:.7g},{:.7g},{:.7g}{}", up.x + 0.0, up.y + 0.0, up.z + 0.0,
                               diagnosis.is_world_up_guessed ? " (a guess)" : "")});
  std::string text = table_text(rows) + '\n' + wrapped_paragraph(diagnosis.explanation, "");
  if (!diagnosis.findings.empty()) text += '\n';
  for (const std::string& finding : diagnosis.findings) text += wrapped_paragraph(finding, "- ");
  return text;
}

/// With no log, the camera to drive is the one that --camera names, or else the one plug-in.
Diagnosis diagnose_named_camera(const CommonOptions& common) {
  const CameraCatalog catalog(common.plugins);
  std::vector<Spec> specs;
  specs.reserve(common.camera_specs.size());
  for (const std::string& text : common.camera_specs) {
    specs.push_back(catalog.registry().parse(text));
  }
  if (specs.empty()) specs = catalog.plugin_specs();
  if (specs.empty()) throw Error("diagnose needs a LOG, or a camera to drive: --plugin FILE");
  if (specs.size() > 1)
    throw Error("with no LOG, diagnose drives one camera: name it with one --camera");
  Progress progress("Diagnosing");
  return diagnose_camera(specs.front(), catalog.registry(),
                         {.flags = common.setup, .progress = std::ref(progress)});
}

Diagnosis diagnose_file(const CommonOptions& common, const std::filesystem::path& log) {
  const CameraCatalog catalog(common.plugins);
  Progress progress("Diagnosing");
  DiagnoseOptions options{.flags = common.setup, .progress = std::ref(progress)};
  for (const std::string& text : common.camera_specs) {
    options.more_candidates.push_back(catalog.registry().parse(text));
  }
  for (const Spec& spec : catalog.plugin_specs()) options.more_candidates.push_back(spec);
  const Trace trace = read_trace(log, common.setup.conventions());
  if (trace.form().skipped) fmt::print(stderr, "orbitlab: {}\n", *trace.form().skipped);
  return diagnose(trace, catalog.registry(), options);
}

}  // namespace

int run_diagnose(const CommonOptions& common, const std::filesystem::path& log) {
  const Diagnosis diagnosis =
      log.empty() ? diagnose_named_camera(common) : diagnose_file(common, log);
  fmt::print("{}", common.json ? json_text(diagnosis_json(diagnosis)) : diagnosis_text(diagnosis));
  return 0;
}

}  // namespace orbitlab::app::cli
