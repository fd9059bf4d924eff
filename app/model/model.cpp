#include "model/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <string_view>

#include "core/helpers.hpp"
#include "core/plain_file.hpp"
#include "model/limits.hpp"
#include "model/readers.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

struct ModelFormat {
  std::string_view extension;
  void (*read)(const std::filesystem::path&, ModelBuilder&);
  std::optional<int> usual_up_axis{};
};

constexpr std::array model_formats{
    ModelFormat{".obj", read_obj}, ModelFormat{".stl", read_stl, 2}, ModelFormat{".ply", read_ply},
    ModelFormat{".gltf", read_gltf, 1}, ModelFormat{".glb", read_gltf, 1}};

const ModelFormat* model_format_of(const std::filesystem::path& path) {
  const std::string extension = lowercase(path.extension().string());
  const auto found = std::ranges::find(model_formats, extension, &ModelFormat::extension);
  return found == model_formats.end() ? nullptr : &*found;
}

Model read_model(const std::filesystem::path& path, const LoadProgress& progress,
                 ModelFiles& files) {
  const std::uint64_t size = plain_file_size(path);
  const ModelFormat* format = model_format_of(path);
  if (format == nullptr) throw Error("its name does not end in .obj, .stl, .ply, .gltf or .glb");
  if (size == 0) throw Error("it is empty");
  check_file_size(size);
  ProgressMeter meter(progress);
  meter.reach(0);
  ModelBuilder builder(meter, files, TransparentParts::left_out);
  format->read(path, builder);
  if (builder.has_only_transparent_parts()) {
    // Some exporters write 0 where they mean opaque.
    builder = ModelBuilder(meter, files, TransparentParts::drawn);
    builder.warn("all of it is marked as fully transparent, and is drawn all the same");
    format->read(path, builder);
  }
  Model model = std::move(builder).finish();
  model.named_files = files.found();
  model.withheld_folders = files.withheld_folders();
  model.usual_up_axis = format->usual_up_axis;
  for (std::string& warning : model.warnings) warning.insert(0, path.filename().string() + ": ");
  meter.reach(1);
  return model;
}

}  // namespace

bool is_model_path(const std::filesystem::path& path) { return model_format_of(path) != nullptr; }

Model load_model(const std::filesystem::path& path, const LoadProgress& progress,
                 const std::vector<std::filesystem::path>& asset_folders) {
  ModelFiles files(path, asset_folders);
  const auto failure = [&](std::string_view cause) {
    return Error(fmt::format("cannot open {}: {}", path.string(), cause));
  };
  try {
    return read_model(path, progress, files);
  } catch (const Error& error) {
    if (files.withheld_folders().empty()) throw failure(error.what());
    throw FilesWithheld(failure(error.what()).what(), files.withheld_folders());
  } catch (const std::bad_alloc&) {
    throw failure("there is not enough memory");
  }
}

}  // namespace orbitlab::app
