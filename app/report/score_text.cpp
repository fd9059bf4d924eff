#include "report/score_text.hpp"

#include "core/helpers.hpp"
#include "core/json.hpp"
#include "playback/probe_trace.hpp"
#include "report/table.hpp"

namespace orbitlab::app {
namespace {

/// How names and free text are set.
struct ScoreStyle {
  std::string (*name)(const std::string&);
  std::string (*text)(const std::string&);
};

std::string score_plain(const std::string& text) { return text; }

/// No name or spec can hold a backtick or a bar.
std::string score_code(const std::string& name) { return "`" + name + "`"; }

/// A note may quote a plug-in.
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

TableRows score_rows(std::span<const Probe> probes, std::span<const ScoredCamera> cameras,
                     const ScoreStyle& style) {
  TableRows rows{{"Probe"}};
  for (const Probe& probe : probes) rows.push_back({style.name(probe.name)});
  for (const ScoredCamera& camera : cameras) {
    rows.front().push_back(style.name(camera.spec.text()));
    for (std::size_t i = 0; i < probes.size(); ++i) {
      const ProbeResult& result = camera.results[i];
      const char* mark = !result.holds ? "– " : *result.holds ? "✓ " : "✗ ";
      rows[i + 1].push_back(mark + probe_value_text(result));
    }
  }
  rows.front().emplace_back("Holds");
  for (std::size_t i = 0; i < probes.size(); ++i)
    rows[i + 1].push_back(style.text(probes[i].bound));
  return rows;
}

/// One line for each thing that a probe has to say, with the cameras that it says it of.
std::string score_notes(std::span<const Probe> probes, std::span<const ScoredCamera> cameras,
                        const ScoreStyle& style) {
  std::string text;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    std::vector<std::string> said{""};
    for (const ScoredCamera& first : cameras) {
      const std::string& note = first.results[i].note;
      if (std::ranges::find(said, note) != said.end()) continue;
      said.push_back(note);
      std::vector<std::string> names;
      for (const ScoredCamera& camera : cameras) {
        if (camera.results[i].note == note) names.push_back(style.name(camera.spec.text()));
      }
      text += "- " + style.name(probes[i].name) + " (" + joined(names, ", ") +
              "): " + style.text(note) + ".\n";
    }
  }
  return text.empty() ? text : "\n" + text;
}

}  // namespace

std::string score_table(std::span<const Probe> probes, std::span<const ScoredCamera> cameras) {
  const ScoreStyle style{.name = score_plain, .text = score_plain};
  return table_text(score_rows(probes, cameras, style)) + score_notes(probes, cameras, style);
}

std::string score_markdown(std::span<const Probe> probes, std::span<const ScoredCamera> cameras) {
  const ScoreStyle style{.name = score_code, .text = score_escaped};
  TableRows rows = score_rows(probes, cameras, style);
  rows.insert(rows.begin() + 1, std::vector<std::string>(rows.front().size(), "---"));
  std::string text;
  for (const auto& row : rows) text += "| " + joined(row, " | ") + " |\n";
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
    list.push_back({{"spec", camera.spec.text()}, {"probes", std::move(results)}});
  }
  return json_text({{"cameras", std::move(list)}});
}

}  // namespace orbitlab::app
