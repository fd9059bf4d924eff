// How a line-up file names its model. The file may be sent to others, or have come from them.
#pragma once

#include <span>

#include "core/progress_meter.hpp"
#include "storage/settings.hpp"

namespace orbitlab::app {

/// The model that `line_up` means by `stored`: that path from the file's folder, or else a file of
/// that name beside it, or else the one that `places` knows. If none is there, the first.
std::filesystem::path model_named_by(const std::filesystem::path& line_up,
                                     const std::filesystem::path& stored,
                                     const ModelPlaces& places);

/// Whether the model is in the line-up's folder or below it, or in the same git repository.
bool travels_with(const std::filesystem::path& line_up, const std::filesystem::path& model);

/// What `line_up` is to store, so that it holds none of the user's folders: the way from the file
/// to a model that travels with it, and otherwise a name that no other model has there.
std::filesystem::path model_path_to_store(const std::filesystem::path& line_up,
                                          const std::filesystem::path& model,
                                          const ModelPlaces& places);

/// Copies a model to `copy`, and the files that it names to where that copy finds them. It replaces
/// nothing: if a different file is in the way, it throws Error before it copies any.
void copy_model(const std::filesystem::path& model,
                std::span<const std::filesystem::path> named_files,
                const std::filesystem::path& copy, ProgressMeter& meter);

}  // namespace orbitlab::app
