#include "ui/panels/file_picker.hpp"

#include "core/helpers.hpp"
#include "model/model.hpp"
#include "storage/line_up_file.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

bool can_be_opened(const std::filesystem::path& path) {
  const std::string extension = lowercase(path.extension().string());
  return is_model_path(path) || extension == line_up_extension || extension == ".csv" ||
         extension == ".tsv" || extension == ".txt" || extension == ".log" ||
         extension == ".json" || extension == ".jsonl" || extension == ".ndjson";
}

}  // namespace

void FilePicker::enter(const std::filesystem::path& folder) {
  std::error_code failure;
  folder_ = std::filesystem::weakly_canonical(folder, failure);
  typed_ = request_.new_name.string();
  wants_focus_ = true;
  entries_.clear();
  for (std::filesystem::directory_iterator entry(folder_, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    std::error_code ignored;
    const std::filesystem::path name = entry->path().filename();
    const bool is_folder = entry->is_directory(ignored);
    const bool is_wanted =
        saves() ? name.extension() == request_.new_name.extension() : can_be_opened(name);
    if (!name.string().starts_with('.') && (is_folder || is_wanted)) {
      entries_.push_back({name.string(), is_folder});
    }
  }
  problem_ = failure ? "This folder cannot be read: " + failure.message() : "";
  std::ranges::sort(entries_, {}, [](const Entry& entry) {
    return std::pair(!entry.is_folder, lowercase(entry.name));
  });
  if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {"..", true});
}

std::optional<std::filesystem::path> FilePicker::accepted(std::filesystem::path path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    enter(path);
    return std::nullopt;
  }
  if (saves() && lowercase(path.extension().string()) != request_.new_name.extension().string()) {
    path += request_.new_name.extension();
  }
  const bool exists = std::filesystem::exists(path, ignored);
  if (!saves() && !exists) {
    problem_ = "There is no such file.";
  } else if (!std::filesystem::is_directory(path.parent_path(), ignored)) {
    problem_ = "There is no such folder.";
  } else if (saves() && exists && std::exchange(to_replace_, path) != path) {
    problem_ = path.filename().string() + " exists. Replace it?";
  } else {
    return path;
  }
  wants_focus_ = true;
  return std::nullopt;
}

std::optional<std::filesystem::path> FilePicker::draw_entries() {
  std::optional<std::filesystem::path> chosen;
  begin_child("entries", {0, -ImGui::GetFrameHeightWithSpacing()});
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const auto& [name, is_folder] = entries_[i];
    const Id id(i);
    if (!list_row(name + (is_folder ? "/" : ""), false,
                  is_folder ? color::bright_accent : color::text)) {
      continue;
    }
    if (saves() && !is_folder) {
      typed_ = name;
    } else {
      chosen = folder_ / name;
    }
  }
  ImGui::EndChild();
  return chosen;
}

void FilePicker::draw(FileRequests& requests, Commands& commands) {
  if (requests.waiting) {
    request_ = *std::exchange(requests.waiting, std::nullopt);
    to_replace_.clear();
    enter(requests.folder);
    ImGui::OpenPopup("###picker");
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(px(620), screen.x), std::min(px(460), screen.y)});
  if (!ImGui::BeginPopupModal((request_.title + "###picker").c_str(), nullptr,
                              ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
    return;
  }
  label(shortened_in_front((folder_ / "").string(), ImGui::GetContentRegionAvail().x), color::dim);
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(share_of_line(1));
  const std::string typed_before = typed_;
  bool is_entered = text_box("File name", typed_, "", "A name or a path, then Enter");
  std::optional<std::filesystem::path> chosen = draw_entries();
  if (typed_ != typed_before) {
    problem_.clear();
    to_replace_.clear();
  }
  is_entered |= primary_button(
      saves() ? (to_replace_.empty() ? "Save###go" : "Replace###go") : "Open", "", px(76));
  ImGui::SameLine();
  if (button("Cancel", "") || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::SameLine(0, px(14));
  const char* kinds = saves() ? "" : "OBJ, STL, PLY, glTF, GLB; .orbitlab; CSV, TSV, JSON";
  label(shortened(problem_.empty() ? kinds : problem_, ImGui::GetContentRegionAvail().x),
        problem_.empty() ? color::dim : color::warning);
  if (is_entered && !typed_.empty()) chosen = folder_ / typed_;
  if (chosen) chosen = accepted(*chosen);
  if (chosen) {
    requests.folder = chosen->parent_path();
    commands.later([act = request_.on_choice, path = *chosen] { act(path); });
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace orbitlab::app::ui
