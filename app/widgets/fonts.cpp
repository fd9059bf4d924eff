#include "widgets/fonts.hpp"

#include <fmt/format.h>
#include <simdutf.h>

#include <utility>

#include "core/encoding.hpp"
#include "embedded/fonts.hpp"
#include "platform/desktop.hpp"

namespace orbitlab::app::ui {
namespace {

bool has_asked_for_system_font = false;

void merge_system_font() {
  const std::optional<std::filesystem::path> path = platform::east_asian_font();
  if (!path) return;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  for (ImFont* font : atlas.Fonts) {
    ImFontConfig config;
    config.MergeMode = true;
    config.DstFont = font;
    config.Flags |= ImFontFlags_NoLoadError;
    atlas.AddFontFromFileTTF(path->string().c_str(), body_size, &config);
  }
}

bool has_glyph(char32_t code) {
  if (code < 0x80) return true;
  if (code > IM_UNICODE_CODEPOINT_MAX) return false;
  const auto is_in_font = [code] {
    return ImGui::GetFont()->IsGlyphInFont(static_cast<ImWchar>(code));
  };
  if (!is_in_font() && !std::exchange(has_asked_for_system_font, true)) merge_system_font();
  return is_in_font();
}

}  // namespace

void load_fonts() {
  has_asked_for_system_font = false;
  for (const std::string_view bytes : {embedded::ubuntu_r_ttf, embedded::ubuntu_m_ttf}) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    // ImGui only reads data that it does not own.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                               static_cast<int>(bytes.size()), body_size, &config);
  }
}

std::string displayable(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::u32string codes(valid.size(), 0);
  codes.resize(simdutf::convert_valid_utf8_to_utf32(valid.data(), valid.size(), codes.data()));
  std::string shown;
  std::size_t start = 0;
  for (const char32_t code : codes) {
    const std::size_t size = simdutf::utf8_length_from_utf32(&code, 1);
    shown +=
        has_glyph(code) ? valid.substr(start, size) : fmt::format("<{:04X}>", std::uint32_t{code});
    start += size;
  }
  return shown;
}

Font::Font(Weight weight, float size) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[weight == Weight::medium ? 1 : 0], size);
}

}  // namespace orbitlab::app::ui
