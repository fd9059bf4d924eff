#include "report/metrics_report.hpp"

#include "core/helpers.hpp"
#include "report/camera_json.hpp"
#include "trace/csv_reader.hpp"

namespace orbitlab::app {

std::string report_json(std::uint64_t events, const std::vector<CameraStatus>& cameras) {
  Json list = Json::array();
  for (const CameraStatus& camera : cameras) {
    const Pose pose = reported_pose(camera.goal_view.pose);
    Json entry = camera_json({camera.spec, camera.name});
    entry.update({{"eye", json_of(pose.eye)},
                  {"target", json_of(pose.target)},
                  {"up", json_of(pose.up)},
                  {"fov_deg", camera.goal_view.lens.fov_deg},
                  {"projection", name_of(camera.goal_view.lens.projection)},
                  {"upside_down", camera.metrics.upside_down}});
    for (const MetricField& field : metric_fields) {
      entry[std::string(field.key)] = json_of(camera.metrics.*field.member);
    }
    list.push_back(std::move(entry));
  }
  return json_text({{"events", events}, {"cameras", std::move(list)}});
}

std::string report_csv(const std::vector<CameraStatus>& cameras) {
  std::string text =
      "spec,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z,fov_deg,upside_down";
  for (const MetricField& field : metric_fields) text.append(",").append(field.key);
  text += ",name";
  for (const CameraStatus& camera : cameras) {
    const Pose pose = reported_pose(camera.goal_view.pose);
    text += "\n" + csv_text_cell(camera.spec.text());
    for (const glm::dvec3& v : {pose.eye, pose.target, pose.up}) {
      text.append(",").append(vector_text(v + 0.0));
    }
    text.append(",").append(number_text(camera.goal_view.lens.fov_deg));
    text += camera.metrics.upside_down ? ",true" : ",false";
    for (const MetricField& field : metric_fields) {
      const std::optional<double>& value = camera.metrics.*field.member;
      text.append(",").append(value ? number_text(*value) : "");
    }
    text.append(",").append(camera.name.empty() ? "" : csv_text_cell(camera.name));
  }
  return text + "\n";
}

}  // namespace orbitlab::app
