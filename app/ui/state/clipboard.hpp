#pragma once

#include "orbitlab/navigation/input_mapper.hpp"
#include "ui/state/camera_editor.hpp"

namespace orbitlab::app::ui {

/// The selected camera, to and from the clipboard.
struct Clipboard {
  CameraEditor& editor;
  const Session& session;
  const InputMapper& input;
  Notices& notices;

  void copy_spec() const;
  void copy_as_cpp() const;
  /// Throws Error for a bad spec.
  void paste_spec() const;
};

}  // namespace orbitlab::app::ui
