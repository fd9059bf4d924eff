#include "render/island/props.hpp"

namespace orbitlab::app::render {
namespace {

constexpr Paint whitewash{0xf4efe6};
constexpr Paint signal_red{0xd83a34};
constexpr Paint masonry{0x9d9a98, 0.07F};
constexpr Paint iron{0x39414f};
constexpr Paint lamplight{.srgb = 0xffdf8a, .mottle = 0.04F, .glows = true};
constexpr Paint door_blue{0x2472a8};
constexpr Paint roof_tiles{0xc8603c, 0.05F};
constexpr Paint planks{0xb98a58, 0.09F};
constexpr Paint timber{0x6f4a30, 0.05F};

/// A flat panel on a wall that faces +z, centred on x = 0.
void add_panel(const Sculptor& wall, float half_width, float low_y, float high_y, float z,
               const Paint& paint) {
  wall.facet({{-half_width, low_y, z},
              {half_width, low_y, z},
              {half_width, high_y, z},
              {-half_width, high_y, z}},
             paint);
}

void add_window(const Sculptor& wall) {
  add_panel(wall, 0.058F, -0.062F, 0.062F, 0.004F, timber);
  for (const float x : {-0.025F, 0.025F}) {
    add_panel(wall.at({x, 0, 0}), 0.02F, -0.048F, -0.005F, 0.008F, lamplight);
    add_panel(wall.at({x, 0, 0}), 0.02F, 0.005F, 0.048F, 0.008F, lamplight);
  }
}

void add_arch(const Sculptor& wall, float half_width, float height, const Paint& paint) {
  const float shoulder = height - half_width;
  wall.prism({{-half_width, 0},
              {half_width, 0},
              {half_width, shoulder + 0.3F * half_width},
              {0.5F * half_width, height},
              {-0.5F * half_width, height},
              {-half_width, shoulder + 0.3F * half_width}},
             -0.04F, 0.012F, paint);
}

}  // namespace

void build_lighthouse(const Sculptor& sculptor) {
  sculptor.lathe({{0.33F, -0.12F, masonry},
                  {0.31F, 0.07F, masonry},
                  {0.265F, 0.08F, whitewash},
                  {0.243F, 0.31F, signal_red},
                  {0.222F, 0.53F, whitewash},
                  {0.201F, 0.75F, signal_red},
                  {0.18F, 0.97F, whitewash},
                  {0.165F, 1.13F, whitewash},
                  {0.245F, 1.2F, iron},
                  {0.245F, 1.23F, masonry},
                  {0.135F, 1.23F, signal_red},
                  {0.135F, 1.3F, lamplight},
                  {0.135F, 1.46F, iron},
                  {0.195F, 1.46F, signal_red},
                  {0.1F, 1.58F, signal_red},
                  {0.015F, 1.65F, iron},
                  {0, 1.78F}},
                 12);
  sculptor.lathe(
      {{0.235F, 1.315F, iron}, {0.235F, 1.332F, iron}, {0.22F, 1.323F, iron}, {0.235F, 1.315F}},
      12);
  for (int i = 0; i < 12; ++i) {
    const Sculptor side = sculptor.turned(30 * static_cast<float>(i) + 15);
    side.rod({0, 1.23, 0.23}, {0, 1.32, 0.23}, 0.007F, iron);
    if (i % 2 == 0) side.rod({0, 1.3, 0.137}, {0, 1.46, 0.137}, 0.009F, iron);
  }
  add_arch(sculptor.at({0, 0.08, 0.255}), 0.052F, 0.18F, door_blue);
  add_arch(sculptor.at({0, 0.59, 0.203}), 0.027F, 0.09F, iron);
  add_arch(sculptor.at({0, 1.01, 0.164}), 0.023F, 0.075F, iron);
  sculptor.box({-0.09, -0.1, 0.28}, {0.09, 0.035, 0.38}, masonry);
}

void build_cottage(const Sculptor& sculptor) {
  sculptor.box({-0.35, -0.14, -0.235}, {0.35, 0.03, 0.235}, masonry);
  // The ridge runs from left to right, so the prisms are turned a quarter.
  const Sculptor gable = sculptor.turned(90);
  gable.prism({{-0.22, 0.03}, {0.22, 0.03}, {0.22, 0.32}, {0, 0.54}, {-0.22, 0.32}}, -0.335F,
              0.335F, whitewash);
  for (const float angle_deg : {0.0F, 180.0F}) {
    const Sculptor slope = gable.turned(angle_deg).at({0, 0.545, 0}).turned(-45, {0, 0, 1});
    for (int row = 0; row < 4; ++row) {
      const float x = 0.098F * static_cast<float>(row);
      slope.prism({{x - 0.012F, -0.004}, {x + 0.1F, -0.004}, {x + 0.1F, 0.03}, {x - 0.012F, 0.016}},
                  -0.385F, 0.385F, roof_tiles);
    }
    add_window(gable.turned(angle_deg).at({0, 0.22, 0.335}));
  }
  sculptor.box({0.15, 0.42, -0.11}, {0.25, 0.68, -0.01}, masonry);
  sculptor.box({0.138, 0.68, -0.122}, {0.262, 0.705, 0.002}, iron);

  const Sculptor front = sculptor.at({0, 0, 0.22});
  add_arch(front.at({0, 0.03, 0}), 0.062F, 0.22F, door_blue);
  front.box({-0.1, -0.12, 0}, {0.1, 0.015, 0.09}, masonry);
  for (const float x : {-0.2F, 0.2F}) add_window(front.at({x, 0.17, 0}));
  add_window(sculptor.turned(180).at({0.12, 0.17, 0.22}));
}

void build_jetty(const Sculptor& sculptor) {
  for (int i = 0; i < 7; ++i) {
    sculptor.at({0.085F * static_cast<float>(i), 0, 0.012F * jitter(i)})
        .box({0, -0.022, -0.12}, {0.075, 0, 0.12}, planks);
  }
  for (const float z : {-0.1F, 0.1F}) {
    sculptor.rod({0, -0.035, z}, {0.58, -0.035, z}, 0.02F, timber);
    sculptor.rod({0.02, -0.36, 0.6F * z}, {0.48, -0.04, z}, 0.018F, timber);
    for (const float x : {0.25F, 0.55F}) {
      sculptor.at({x, 0, 1.25F * z})
          .lathe({{0, -0.1F, timber}, {0.02F, -0.1F, timber}, {0.02F, 0.1F, planks}, {0, 0.1F}}, 5);
    }
  }
}

void build_boat(const Sculptor& sculptor) {
  const std::vector<glm::vec3> gunwale{
      {-0.22, 0.07, -0.07}, {-0.22, 0.07, 0.07}, {-0.04, 0.06, 0.11}, {0.14, 0.07, 0.08},
      {0.29, 0.1, 0},       {0.14, 0.07, -0.08}, {-0.04, 0.06, -0.11}};
  const auto stripe = [](const glm::vec3& p) { return glm::vec3(0.96F * p.x, p.y - 0.03F, p.z); };
  const auto bilge = [](const glm::vec3& p) { return glm::vec3(0.72F * p.x, -0.05, 0.5F * p.z); };
  for (std::size_t i = 0; i < gunwale.size(); ++i) {
    const glm::vec3& a = gunwale[i];
    const glm::vec3& b = gunwale[(i + 1) % gunwale.size()];
    sculptor.facet({a, b, {0, 0.04, 0}}, planks);
    sculptor.facet({stripe(a), stripe(b), b, a}, whitewash);
    sculptor.facet({bilge(a), bilge(b), stripe(b), stripe(a)}, door_blue);
    sculptor.facet({bilge(b), bilge(a), {0, -0.075, 0}}, door_blue);
  }
  sculptor.rod({0.05, 0.04, 0}, {0.05, 0.63, 0}, 0.011F, timber);
  sculptor.rod({0.05, 0.13, 0}, {-0.23, 0.14, 0.03}, 0.009F, timber);
  const glm::vec3 belly(-0.05, 0.27, 0.06);
  sculptor.sheet({{0.04, 0.14, 0}, {0.04, 0.57, 0}, belly}, whitewash);
  sculptor.sheet({{0.04, 0.57, 0}, {-0.22, 0.15, 0.03}, belly}, whitewash);
  sculptor.sheet({{-0.22, 0.15, 0.03}, {0.04, 0.14, 0}, belly}, whitewash);
  sculptor.sheet({{0.07, 0.14, 0.04}, {0.28, 0.12, 0}, {0.065, 0.52, 0}}, {0xf3b73e});
  sculptor.sheet({{0.05, 0.58, 0}, {0.05, 0.63, 0}, {-0.05, 0.605, 0.01}}, signal_red);
}

void build_pine(const Sculptor& sculptor) {
  constexpr Paint low{0x2b6e4c, 0.07F};
  constexpr Paint middle{0x327f52, 0.07F};
  constexpr Paint high{0x42945a, 0.07F};
  sculptor.lathe({{0.05F, -0.1F, timber},
                  {0.04F, 0.2F, low},
                  {0.3F, 0.16F, low},
                  {0.12F, 0.46F, middle},
                  {0.235F, 0.42F, middle},
                  {0.075F, 0.7F, high},
                  {0.16F, 0.67F, high},
                  {0, 1}},
                 7);
}

void build_leafy_tree(const Sculptor& sculptor, const Paint& leaves) {
  sculptor.lathe({{0.07F, -0.1F, timber}, {0.04F, 0.2F, timber}, {0.035F, 0.55F}}, 5);
  sculptor.lump({0, 0.7, 0}, {0.33, 0.32, 0.33}, leaves);
  sculptor.lump({0.22, 0.52, 0.1}, glm::vec3(0.22F), leaves);
  sculptor.lump({-0.2, 0.55, -0.08}, glm::vec3(0.23F), leaves);
}

}  // namespace orbitlab::app::render
