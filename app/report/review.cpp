#include "report/review.hpp"

#include <fmt/format.h>

#include "compare/metric_text.hpp"
#include "controls/binding_table.hpp"
#include "core/helpers.hpp"
#include "embedded/review_style.hpp"
#include "orbitlab/measure/probes.hpp"
#include "report/html.hpp"
#include "report/score_text.hpp"
#include "report/snippet.hpp"
#include "report/svg_plot.hpp"

namespace orbitlab::app {
namespace {

/// Writes the sections. Whatever is not our own markup goes through `html_escaped`.
class ReviewPage {
 public:
  explicit ReviewPage(const Review& review) : review_(review) {
    for (const ReviewedCamera& camera : review.cameras) statuses_.push_back(camera.status);
    labels_ = labels_of(statuses_);
  }

  [[nodiscard]] std::string html() const {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Camera review: {0}</title>
<style>
{1}</style>
</head>
<body>
<h1>Camera review</h1>
<p>Scene: {0}. Input: {2}, the same for every camera. Made with orbitlab.</p>
{3}{4}{5}{6}{7}</body>
</html>
)",
                       html_escaped(scene_text()), embedded::review_css, html_escaped(input_text()),
                       views(), plots(), scorecard(), set_up(), code());
  }

 private:
  [[nodiscard]] std::string scene_text() const {
    return review_.model_name.empty() ? "the built-in island" : review_.model_name;
  }

  [[nodiscard]] std::string input_text() const {
    return review_.input_name.empty() ? "drags by hand" : review_.input_name;
  }

  [[nodiscard]] std::string name(std::size_t i) const {
    return fmt::format(R"(<span class="name {}">{}</span>)", camera_classes(statuses_[i]),
                       html_escaped(labels_[i]));
  }

  [[nodiscard]] std::string views() const {
    const std::size_t count = statuses_.size();
    std::string html = fmt::format("<h2>Where each camera ended</h2>\n<div class=\"{}\">\n",
                                   count == 3 || count > 4 ? "triple" : "pair");
    for (std::size_t i = 0; i < count; ++i) {
      html += "<figure>";
      if (const Image& picture = review_.cameras[i].picture; !picture.rgb.empty()) {
        html += fmt::format(R"(<img alt="The view of {}" width="{}" height="{}" src="{}">)",
                            html_escaped(labels_[i]), picture.width_px, picture.height_px,
                            data_address(picture));
      }
      const std::string spec = statuses_[i].spec.text();
      html += fmt::format("<figcaption>{}{}<p>{}</p></figcaption></figure>\n", name(i),
                          spec == labels_[i] ? "" : "<code>" + html_escaped(spec) + "</code>",
                          html_escaped(roll_sentence("It", statuses_[i].metrics)));
    }
    return html + "</div>\n";
  }

  [[nodiscard]] std::string plots() const {
    std::string html = "<div class=\"whole\">\n<h2>Roll along the way</h2>\n<p class=\"legend\">";
    for (std::size_t i = 0; i < statuses_.size(); ++i) html += name(i);
    html += "</p>\n<div class=\"pair\">\n";
    const auto add = [&](const char* title, const char* help, double Sample::* angle_deg,
                         AngleScale scale) {
      html += fmt::format("<figure><h3>{}</h3><p>{}</p>{}</figure>\n", title, help,
                          svg_plot(statuses_, angle_deg, scale));
    };
    add("Roll", "How far the horizon has turned.", &Sample::roll_deg, AngleScale::linear);
    html += R"(<figure class="prose"><h3>Two causes of roll</h3>
<p><b>Geometry:</b> turns about different axes do not commute, so a curved drag can leave a roll that
no precision removes.</p>
<p><b>Rounding:</b> each step starts from the error of the last. To tell the two apart, each camera
has a <i>twin</i>: the same code in a wider number type, given the same input.</p>
<p>The plots below have a log scale, on which zero has no place. A line in the grey lane is at zero.
A camera without a twin has no line there at all.</p></figure>
)";
    add("Roll from rounding", "The part of the roll that the twin does not have.",
        &Sample::rounding_roll_deg, AngleScale::log);
    add("Drift", "The whole angle to the twin, in any direction.", &Sample::drift_deg,
        AngleScale::log);
    return html + "</div>\n</div>\n";
  }

  [[nodiscard]] std::string score_row(const Probe& probe, std::size_t row) const {
    std::string html = fmt::format(
        "<tr><th scope=\"row\">{}<small>{} <span class=\"unbroken\">{}: {}.</span></small></th>",
        html_escaped(probe.name), html_escaped(probe.question), probe.is_trait ? "Yes" : "Holds",
        html_escaped(probe.bound));
    for (const ReviewedCamera& camera : review_.cameras) {
      const ProbeResult& result = camera.scores.at(row);
      const std::string text = score_cell_text(probe, result);
      const char* kind = !result.holds    ? "unmeasured"
                         : probe.is_trait ? (*result.holds ? "yes" : "no")
                                          : (*result.holds ? "holds" : "fails");
      html += fmt::format(
          "<td class=\"{}\">{} <span class=\"unbroken\">{}</span>{}</td>", kind,
          text.substr(0, text.find(' ')), html_escaped(text.substr(text.find(' ') + 1)),
          result.note.empty() ? "" : "<small>" + html_escaped(result.note) + "</small>");
    }
    return html + "</tr>\n";
  }

  [[nodiscard]] std::string score_section(bool of_traits) const {
    std::string html = fmt::format(
        "<div class=\"scroll\"><table class=\"scores\" style=\"--cameras: "
        "{}\">\n<thead><tr><th></th>",
        statuses_.size());
    for (std::size_t i = 0; i < statuses_.size(); ++i)
      html += "<th scope=\"col\">" + name(i) + "</th>";
    html += "</tr></thead>\n";
    const std::vector<Probe> all = probes();
    for (std::size_t row = 0; row < all.size(); ++row) {
      if (all[row].is_trait == of_traits) html += score_row(all[row], row);
    }
    return html + "</table></div>\n";
  }

  [[nodiscard]] std::string scorecard() const {
    return fmt::format(R"(<div class="whole">
<h2>Scorecard</h2>
<h3>Traits</h3>
<p>Choose between these: a horizon that stays level, for one, rules out rolling on purpose.</p>
{}</div>
<h3>Faults</h3>
<p>Any camera should pass these. ✓ holds, ✗ fails, – is not measured.</p>
{})",
                       score_section(true), score_section(false));
  }

  /// The projection can be switched without a new start, so it is the camera's own.
  [[nodiscard]] Setup setup_of(const CameraStatus& camera) const {
    Setup setup = review_.setup;
    setup.view.lens.projection = camera.goal_view.lens.projection;
    return setup;
  }

  [[nodiscard]] std::string set_up() const {
    const auto& [view, viewport, world] = with_few_digits(setup_of(statuses_.at(0)));
    std::string html = "<div class=\"whole\">\n<h2>Set-up</h2>\n<table class=\"facts\">\n";
    const auto add = [&](std::string_view label, const std::string& text) {
      html +=
          fmt::format("<tr><th scope=\"row\">{}</th><td>{}</td></tr>\n", label, html_escaped(text));
    };
    const auto point = [](const glm::dvec3& v) {
      return fmt::format("({}, {}, {})", v.x, v.y, v.z);
    };
    add("Scene", fmt::format("{}, of radius {}", scene_text(), world.scene_radius));
    add("World up", point(world.up));
    add("Input", input_text());
    add("Viewport", fmt::format("{} × {} px", viewport.width_px, viewport.height_px));
    add("Start", fmt::format("eye {}, target {}, up {}", point(view.pose.eye),
                             point(view.pose.target), point(view.pose.up)));
    add("Lens", fmt::format("{}, {}° from bottom to top", name_of(view.lens.projection),
                            view.lens.fov_deg));
    add("Mouse and keys",
        bindings_title(review_.input.bindings) +
            (review_.input.orbit_about_pick ? ", turning about the picked point" : ""));
    return html + "</table>\n</div>\n";
  }

  [[nodiscard]] std::string code() const {
    std::string html =
        "<h2>C++</h2>\n<p>Paste the camera that you choose, and its input, into a program that "
        "uses "
        "the orbitlab library.</p>\n";
    const auto add = [&](const std::string& title, const std::string& text) {
      html += fmt::format("<h3>{}</h3>\n<pre>{}</pre>\n", title, html_escaped(text));
    };
    for (std::size_t i = 0; i < statuses_.size(); ++i) {
      add(name(i), cpp_snippet(review_.registry, statuses_[i].spec, setup_of(statuses_[i])));
    }
    add("Input", cpp_input_snippet(review_.input));
    return html;
  }

  const Review& review_;
  std::vector<CameraStatus> statuses_;
  std::vector<std::string> labels_;
};

}  // namespace

std::string review_html(const Review& review) { return ReviewPage(review).html(); }

}  // namespace orbitlab::app
