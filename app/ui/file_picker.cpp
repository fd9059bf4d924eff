
#include "ui/panels.hpp"
#include "ui/text_box.hpp"

namespace orbitlab::ui {
namespace {

bool can_be_opened(const std::filesystem::path& path) {
  const std::string extension = detail::lowercase(path.extension().string());
  return files::is_model_path(path) || extension == ".csv" || extension == ".tsv" ||
         extension == ".txt" || extension == ".log";
}

}  // namespace

void FilePicker::enter(const std::filesystem::path& folder) {
  std::error_code failure;
  folder_ = std::filesystem::weakly_canonical(folder, failure);
  typed_path_ = (folder_ / "").string();
  wants_focus_ = true;
  entries_.clear();
  for (std::filesystem::directory_iterator entry(folder_, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    std::error_code ignored;
    const std::string name = entry->path().filename().string();
    const bool is_folder = entry->is_directory(ignored);
    if (!name.starts_with('.') && (is_folder || can_be_opened(name)))
      entries_.push_back({name, is_folder});
  }
  problem_ = failure ? "This folder cannot be read: " + failure.message() : "";
  std::ranges::sort(entries_, {}, [](const Entry& entry) {
    return std::pair(!entry.is_folder, detail::lowercase(entry.name));
  });
  if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {"..", true});
}

void FilePicker::choose(Workbench& bench, const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    enter(path);
  } else if (!std::filesystem::exists(path, ignored)) {
    problem_ = "There is no such file.";
  } else {
    bench.picker_folder = path.parent_path();
    bench.later([&bench, path] { bench.documents.open(path); });
    ImGui::CloseCurrentPopup();
  }
}

void FilePicker::draw(Workbench& bench) {
  constexpr const char* title = "Open a model, a trace or a log";
  if (std::exchange(bench.wants_picker, false)) {
    enter(bench.picker_folder);
    ImGui::OpenPopup(title);
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(px(620), screen.x), std::min(px(460), screen.y)});
  if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
    return;
  std::optional<std::filesystem::path> chosen;
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(share_of_line(1));
  if (text_box("##path", typed_path_, ImGuiInputTextFlags_EnterReturnsTrue))
    chosen = folder_ / typed_path_;
  tip("Type the path of a file or a folder, and press Enter.");

  ImGui::BeginChild("entries", {0, -ImGui::GetFrameHeightWithSpacing()});
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Entry& entry = entries_[i];
    const Id id(i);
    if (list_row(entry.name + (entry.is_folder ? "/" : ""), false,
                 entry.is_folder ? color::bright_accent : color::text)) {
      chosen = folder_ / entry.name;
    }
  }
  ImGui::EndChild();
  if (button("Cancel", "Open nothing.") || ImGui::IsKeyPressed(ImGuiKey_Escape))
    ImGui::CloseCurrentPopup();
  ImGui::SameLine(0, px(14));
  label(
      problem_.empty() ? "Models: OBJ, STL, PLY, glTF, GLB. Traces and logs: CSV, TSV." : problem_,
      problem_.empty() ? color::dim : color::warning);
  if (chosen) choose(bench, *chosen);
  ImGui::EndPopup();
}

}  // namespace orbitlab::ui
