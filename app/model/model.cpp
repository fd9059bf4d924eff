#include "model/model.hpp"

#include <assimp/BaseImporter.h>
#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <assimp/IOStream.hpp>
#include <assimp/Importer.hpp>
#include <memory>

#include "core/helpers.hpp"
#include "core/percent_decoded.hpp"
#include "core/progress_meter.hpp"
#include "model/model_checks.hpp"
#include "model/model_scene.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

struct ModelFormat {
  std::string_view extension;
  TidiedModel (*check)(const std::filesystem::path&);
  ModelConventions conventions{};
};

// The normals of an STL file are those of its faces at best, and often zero or wrong.
constexpr ModelConventions stl_conventions{.trusts_normals = false,
                                           .smooths_missing_normals = false};
// The glTF specification asks for flat shading where normals are missing.
constexpr ModelConventions gltf_conventions{.smooths_missing_normals = false,
                                            .has_linear_colors = true};
constexpr std::array model_formats{
    ModelFormat{".obj", check_obj}, ModelFormat{".stl", check_stl, stl_conventions},
    ModelFormat{".ply", check_ply}, ModelFormat{".gltf", check_gltf, gltf_conventions},
    ModelFormat{".glb", check_gltf, gltf_conventions}};

const ModelFormat* model_format_of(const std::filesystem::path& path) {
  const std::string extension = lowercase(path.extension().string());
  const auto* found = std::ranges::find(model_formats, extension, &ModelFormat::extension);
  return found == model_formats.end() ? nullptr : found;
}

/// Gets the place in a file that is about to be read.
using ReadWatcher = std::function<void(std::size_t)>;

/// assimp's importers ignore a request to stop, but an exception from a read does stop them.
class MeteredStream : public Assimp::IOStream {
 public:
  MeteredStream(Assimp::IOStream* file, ReadWatcher watch)
      : file_(file), watch_(std::move(watch)) {}

  std::size_t Read(void* buffer, std::size_t size, std::size_t count) override {
    watch_(Tell());
    return file_->Read(buffer, size, count);
  }
  std::size_t Write(const void*, std::size_t, std::size_t) override { return 0; }
  aiReturn Seek(std::size_t offset, aiOrigin from) override { return file_->Seek(offset, from); }
  [[nodiscard]] std::size_t Tell() const override { return file_->Tell(); }
  [[nodiscard]] std::size_t FileSize() const override { return file_->FileSize(); }
  void Flush() override {}

 private:
  std::unique_ptr<Assimp::IOStream> file_;
  ReadWatcher watch_;
};

/// A model names further files. A pipe or a device among them would never end.
class RegularFiles : public Assimp::IOSystem {
 public:
  RegularFiles(std::string model_path, TidiedModel tidied, ReadWatcher watch)
      : model_path_(std::move(model_path)), tidied_(std::move(tidied)), watch_(std::move(watch)) {}

  bool Exists(const char* path) const override {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) &&
           std::filesystem::file_size(path, ignored) <= most_model_bytes;
  }
  Assimp::IOStream* Open(const char* path, const char* mode) override {
    if (tidied_ && path == model_path_) {
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(tidied_->data());
      return new MeteredStream(new Assimp::MemoryIOStream(bytes, tidied_->size()), watch_);
    }
    // glTF names its buffers by URI, and assimp passes that on as it is.
    const std::string name = Exists(path) ? path : percent_decoded(path);
    Assimp::IOStream* file = Exists(name.c_str()) ? system_.Open(name.c_str(), mode) : nullptr;
    return file == nullptr ? nullptr : new MeteredStream(file, watch_);
  }
  void Close(Assimp::IOStream* file) override { delete file; }
  [[nodiscard]] char getOsSeparator() const override { return system_.getOsSeparator(); }

 private:
  Assimp::DefaultIOSystem system_;
  std::string model_path_;
  TidiedModel tidied_;
  ReadWatcher watch_;
};

/// Otherwise assimp would try a file that it cannot read as each of its forty other formats.
void keep_only_loaders_of(Assimp::Importer& importer, std::string_view extension) {
  for (std::size_t i = importer.GetImporterCount(); i-- > 0;) {
    const std::string_view extensions = importer.GetImporterInfo(i)->mFileExtensions;
    if (extensions.find(extension.substr(1)) != std::string_view::npos) continue;
    const std::unique_ptr<Assimp::BaseImporter> loader(importer.GetImporter(i));
    importer.UnregisterLoader(loader.get());
  }
}

/// assimp quotes the file in its messages, whatever bytes that holds.
std::string assimp_complaint(const Assimp::Importer& importer) {
  std::string text = std::string(importer.GetErrorString()).substr(0, 300);
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 127; }, ' ');
  text.erase(text.find_last_not_of(" .") + 1);
  return text.empty() ? "it is damaged" : text;
}

std::uint64_t checked_model_size(const std::filesystem::path& path) {
  const std::uint64_t size = plain_file_size(path);
  if (!is_model_path(path)) throw Error("its name does not end in .obj, .stl, .ply, .gltf or .glb");
  if (size == 0) throw Error("it is empty");
  if (size > most_model_bytes) throw Error(fmt::format("it has over {} bytes", most_model_bytes));
  return size;
}

Model imported_model(const std::filesystem::path& path, ProgressMeter& meter) {
  constexpr double read_share = 0.8;
  const auto size = static_cast<double>(checked_model_size(path));
  const ModelFormat& format = *model_format_of(path);
  meter.reach(0);
  TidiedModel tidied = format.check(path);

  Assimp::Importer importer;
  keep_only_loaders_of(importer, format.extension);
  const auto watch = [&](std::size_t place) {
    meter.reach(read_share * std::min(static_cast<double>(place) / size, 1.0));
  };
  importer.SetIOHandler(new RegularFiles(path.string(), std::move(tidied), watch));  // It owns it.
  const aiScene* scene = importer.ReadFile(path.string(), 0);
  meter.reach(read_share);
  if (scene != nullptr && needs_triangulation(*scene)) {
    scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
  }
  if (scene == nullptr) throw Error(assimp_complaint(importer));
  Model model = flattened_model(*scene, format.conventions, [&](double done) {
    meter.reach(std::lerp(read_share, 1.0, done));
  });
  meter.reach(1);
  return model;
}

}  // namespace

bool is_model_path(const std::filesystem::path& path) { return model_format_of(path) != nullptr; }

Model load_model(const std::filesystem::path& path, const LoadProgress& progress) {
  const auto failure = [&](std::string_view cause) {
    return Error(fmt::format("cannot open {}: {}", path.string(), cause));
  };
  try {
    ProgressMeter meter(progress);
    return imported_model(path, meter);
  } catch (const Error& error) {
    throw failure(error.what());
  } catch (const std::bad_alloc&) {
    throw failure("there is not enough memory");
  }
}

}  // namespace orbitlab::app
