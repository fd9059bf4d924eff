#include "report/score_text.hpp"

#include "core/helpers.hpp"
#include "playback/probe_trace.hpp"
#include "report/camera_json.hpp"
#include "report/table.hpp"

namespace orbitlab::app {
namespace {

/// How each kind of text is set.
struct ScoreStyle {
  std::string (*code)(const std::string&);
  std::string (*text)(const std::string&);
  std::string (*heading)(const std::string&);
};

std::string score_plain(const std::string& text) { return text; }
std::string score_heading(const std::string& text) { return "\n" + text + ":"; }

/// No probe's name or spec can hold a backtick or a bar.
std::string score_code(const std::string& name) { return "`" + name + "`"; }

std::string score_bold(const std::string& text) { return "**" + text + "**"; }

/// For a camera's name, and for a note, which may quote a plug-in.
std::string score_escaped(const std::string& text) {
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_comparison = (text[i] == '<' || text[i] == '>') && text[i + 1] == ' ';
    if (!is_comparison && std::string_view("\\`*_[]<>|~&$").find(text[i]) != std::string::npos) {
      escaped += '\\';
    }
    escaped += text[i];
  }
  return escaped;
}

std::vector<std::string> score_titles(std::span<const ScoredCamera> cameras,
                                      const ScoreStyle& style) {
  std::vector<NamedSpec> choices;
  for (const ScoredCamera& camera : cameras) choices.push_back(camera.choice);
  std::vector<std::string> titles = column_titles(choices);
  for (std::size_t i = 0; i < titles.size(); ++i) {
    titles[i] = choices[i].name.empty() ? style.code(titles[i]) : style.text(titles[i]);
  }
  return titles;
}

TableRows score_rows(std::span<const Probe> probes, std::span<const ScoredCamera> cameras,
                     const ScoreStyle& style) {
  TableRows rows{score_titles(cameras, style)};
  rows.front().insert(rows.front().begin(), "Probe");
  rows.front().emplace_back("Holds");
  for (const bool of_traits : {true, false}) {
    rows.push_back({style.heading(of_traits ? "Traits to choose between" : "Faults to avoid")});
    for (std::size_t i = 0; i < probes.size(); ++i) {
      if (probes[i].is_trait != of_traits) continue;
      std::vector<std::string>& row = rows.emplace_back(1, style.code(probes[i].name));
      for (const ScoredCamera& camera : cameras)
        row.push_back(score_cell_text(probes[i], camera.results[i]));
      row.push_back(style.text(probes[i].bound));
    }
  }
  return rows;
}

/// The specs behind the names. Then each note of a probe, with the cameras that it is about.
std::string score_notes(std::span<const Probe> probes, std::span<const ScoredCamera> cameras,
                        const ScoreStyle& style) {
  const std::vector<std::string> titles = score_titles(cameras, style);
  std::string text;
  for (std::size_t column = 0; column < cameras.size(); ++column) {
    const NamedSpec& choice = cameras[column].choice;
    if (choice.name.empty()) continue;
    text += "- \"" + titles[column] + "\" is " + style.code(choice.spec.text()) + ".\n";
  }
  for (std::size_t i = 0; i < probes.size(); ++i) {
    std::vector<std::string> said{""};
    for (const ScoredCamera& first : cameras) {
      const std::string& note = first.results[i].note;
      if (std::ranges::find(said, note) != said.end()) continue;
      said.push_back(note);
      std::vector<std::string> names;
      for (std::size_t column = 0; column < cameras.size(); ++column) {
        if (cameras[column].results[i].note == note) names.push_back(titles[column]);
      }
      text += "- " + style.code(probes[i].name) + " (" + joined(names, ", ") +
              "): " + style.text(note) + (note.ends_with('.') ? "\n" : ".\n");
    }
  }
  return text.empty() ? text : "\n" + text;
}

}  // namespace

std::string score_cell_text(const Probe& probe, const ProbeResult& result) {
  const char* holds = probe.is_trait ? "yes, " : "✓ ";
  const char* fails = probe.is_trait ? "no, " : "✗ ";
  return (!result.holds ? "– " : *result.holds ? holds : fails) + probe_value_text(result);
}

std::string score_table(std::span<const Probe> probes, std::span<const ScoredCamera> cameras) {
  const ScoreStyle style{.code = score_plain, .text = score_plain, .heading = score_heading};
  return table_text(score_rows(probes, cameras, style)) + score_notes(probes, cameras, style);
}

std::string score_markdown(std::span<const Probe> probes, std::span<const ScoredCamera> cameras) {
  const ScoreStyle style{.code = score_code, .text = score_escaped, .heading = score_bold};
  TableRows rows = score_rows(probes, cameras, style);
  rows.insert(rows.begin() + 1, std::vector<std::string>(rows.front().size(), "---"));
  std::string text;
  for (auto& row : rows) {
    row.resize(rows.front().size());
    text += "| " + joined(row, " | ") + " |\n";
  }
  return text + score_notes(probes, cameras, style);
}

std::string score_json(std::span<const ScoredCamera> cameras) {
  Json list = Json::array();
  for (const ScoredCamera& camera : cameras) {
    Json results = Json::object();
    for (const ProbeResult& result : camera.results) {
      results[result.name] = {{"value", json_of(result.value)},
                              {"unit", result.unit},
                              {"holds", json_of(result.holds)},
                              {"note", result.note},
                              {"first_failing_event", json_of(result.first_failing_event)}};
    }
    list.emplace_back(camera_json(camera.choice))["probes"] = std::move(results);
  }
  return json_text({{"cameras", std::move(list)}});
}

}  // namespace orbitlab::app
