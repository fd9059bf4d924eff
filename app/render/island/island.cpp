#include "render/island/island.hpp"

#include <array>
#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>

#include "render/island/baking.hpp"
#include "render/island/props.hpp"

namespace orbitlab::app::render {
namespace {

constexpr Paint meadow{0x7db249, 0.035F};
constexpr Paint turf{0x5c9640, 0.06F};
constexpr Paint boulder{0x9a9a9e, 0.07F};
constexpr Paint flagstone{0xdcc9a0, 0.06F};
constexpr Paint sandstone{0xb98d68, 0.08F};
constexpr Paint bedrock{0x857a80, 0.09F};
constexpr int shore_corners = 42;

/// The meadow rises toward the back, so that a level camera in front sees some of it.
glm::vec3 on_meadow(float x, float z) {
  const auto hill = [&](float hill_x, float hill_z, float width) {
    const float gap = std::hypot(x - hill_x, z - hill_z) / width;
    return std::exp(-gap * gap);
  };
  return {x, -0.52F + 0.33F * hill(-0.5F, -0.2F, 0.75F) + 0.16F * hill(0.55F, -0.15F, 0.7F), z};
}

/// On the island's outline, at a share of the way round from the front.
glm::vec2 on_shore(float turns) {
  const float angle_rad = glm::two_pi<float>() * turns;
  const float bulge = 1 + 0.05F * std::sin(3 * angle_rad + 1) + 0.035F * std::sin(5 * angle_rad);
  return bulge * glm::vec2(1.52F * std::sin(angle_rad), 1.15F * std::cos(angle_rad));
}

using Loop = std::vector<glm::vec3>;

template <class Place>
Loop loop_of(int count, const Place& place) {
  Loop loop;
  for (int i = 0; i < count; ++i) {
    loop.push_back(place(on_shore(static_cast<float>(i) / static_cast<float>(count)), i));
  }
  return loop;
}

/// Joins two loops, of any lengths, with triangles.
void stitch(const Sculptor& sculptor, const Loop& upper, const Loop& lower, const Paint& paint) {
  const auto corner = [](const Loop& loop, std::size_t i) { return loop[i % loop.size()]; };
  for (std::size_t i = 0, j = 0; i < upper.size() || j < lower.size();) {
    const glm::vec3 above = corner(upper, i);
    const glm::vec3 below = corner(lower, j);
    const bool is_upper_behind = (2 * i + 1) * lower.size() < (2 * j + 1) * upper.size();
    sculptor.facet({above, below, is_upper_behind ? corner(upper, ++i) : corner(lower, ++j)},
                   paint);
  }
}

/// Returns its edge.
Loop build_meadow(const Sculptor& sculptor) {
  constexpr int rings = 7;
  Loop inner{on_meadow(0, 0)};
  for (int ring = 1; ring <= rings; ++ring) {
    Loop outer = loop_of(shore_corners * ring / rings, [&](const glm::vec2& shore, int i) {
      const glm::vec3 shake = jitter3(100 * ring + i) * glm::vec3(0.035, 0.012, 0.035);
      const glm::vec2 place = shore * (static_cast<float>(ring) / rings);
      return on_meadow(place.x, place.y) + shake;
    });
    stitch(sculptor, inner, outer, meadow);
    inner = std::move(outer);
  }
  return inner;
}

void build_underside(const Sculptor& sculptor, Loop upper) {
  struct Stratum {
    int corners;
    float width;
    float y;
    float roughness;
    Paint paint;
  };
  constexpr std::array strata{Stratum{shore_corners, 1.01F, -0.585F, 0.028F, turf},
                              Stratum{30, 0.95F, -0.62F, 0.02F, {0x6e4c36, 0.06F}},
                              Stratum{26, 0.92F, -0.76F, 0.045F, {0x96683f, 0.07F}},
                              Stratum{20, 0.76F, -0.96F, 0.07F, sandstone},
                              Stratum{15, 0.54F, -1.16F, 0.08F, {0xa08470, 0.09F}},
                              Stratum{10, 0.32F, -1.4F, 0.07F, bedrock},
                              Stratum{5, 0.13F, -1.58F, 0.04F, bedrock},
                              Stratum{1, 0, -1.74F, 0, bedrock}};
  for (const Stratum& stratum : strata) {
    Loop lower = loop_of(stratum.corners, [&](const glm::vec2& shore, int i) {
      return glm::vec3(shore.x * stratum.width, stratum.y, shore.y * stratum.width) +
             stratum.roughness * jitter3(50 * stratum.corners + i);
    });
    stitch(sculptor, upper, lower, stratum.paint);
    upper = std::move(lower);
  }
  for (const glm::vec3& root :
       {glm::vec3(-0.85, -0.85, 0.25), glm::vec3(0.75, -0.9, 0.3), glm::vec3(0.3, -0.92, -0.55)}) {
    sculptor.at(root)
        .turned(100 * root.x)
        .lathe({{0, -0.55F, bedrock}, {0.15F, -0.3F, {0xa08470, 0.09F}}, {0.3F, 0.05F}}, 5);
  }
}

void plant(const Sculptor& sculptor) {
  const auto spot = [&](float x, float z, float size) {
    return sculptor.at(on_meadow(x, z)).turned(200 * x).scaled(glm::vec3(size));
  };
  build_pine(spot(-1.16F, -0.1F, 0.85F));
  build_pine(spot(-1.28F, 0.3F, 0.55F));
  build_pine(spot(-0.92F, -0.62F, 0.7F));
  build_pine(spot(0.12F, -0.72F, 0.95F));
  build_pine(spot(0.55F, -0.8F, 0.62F));
  build_leafy_tree(spot(1.08F, -0.36F, 0.82F), {0xe9a23b, 0.07F});
  build_leafy_tree(spot(-0.88F, 0.62F, 0.4F), {0x8fbf45, 0.07F});
  // x, z and radius.
  for (const glm::vec3& bush : {glm::vec3(0.95, 0.36, 0.09), glm::vec3(0.02, 0.2, 0.1),
                                glm::vec3(-0.35, -0.85, 0.11), glm::vec3(0.84, 0.45, 0.06)}) {
    spot(bush.x, bush.y, bush.z).lump({0, 0.45, 0}, {1.15, 0.9, 1.1}, turf);
  }
  for (const glm::vec3& rock :
       {glm::vec3(-0.5, 0.8, 0.11), glm::vec3(-0.35, 0.9, 0.06), glm::vec3(0.74, 0.8, 0.07),
        glm::vec3(-0.86, 0.1, 0.1), glm::vec3(0.92, -0.7, 0.1)}) {
    spot(rock.x, rock.y, rock.z).lump({0, 0.25, 0}, {1.2, 0.85, 1}, boulder);
  }
}

/// Stepping stones along a curve from `from`, pulled toward `via`, to `to`.
void pave(const Sculptor& sculptor, const glm::vec2& from, const glm::vec2& via,
          const glm::vec2& to, int stones) {
  for (int i = 0; i < stones; ++i) {
    const float t = static_cast<float>(i) / static_cast<float>(stones - 1);
    const glm::vec2 place = glm::mix(glm::mix(from, via, t), glm::mix(via, to, t), t);
    std::vector<glm::vec3> corners;
    for (int k = 0; k < 6; ++k) {
      const float angle_rad = static_cast<float>(k) * glm::pi<float>() / 3 + jitter(i);
      corners.push_back(on_meadow(place.x + 0.055F * std::sin(angle_rad),
                                  place.y + 0.055F * std::cos(angle_rad)) +
                        glm::vec3(0, 0.014, 0));
    }
    sculptor.facet(std::move(corners), flagstone);
  }
}

void build_islet(const Sculptor& sculptor) {
  sculptor.lathe({{0, -1.5F, bedrock},
                  {0.6F, -0.75F, sandstone},
                  {0.95F, -0.2F, turf},
                  {1, 0, meadow},
                  {0, 0.15F}},
                 6);
}

}  // namespace

Model island_model() {
  std::vector<Facet> facets;
  const Sculptor sculptor(facets);
  build_underside(sculptor, build_meadow(sculptor));
  build_lighthouse(sculptor.at(on_meadow(-0.48F, -0.15F)));
  build_cottage(sculptor.at(on_meadow(0.46F, 0.05F)).turned(-14));
  plant(sculptor);
  pave(sculptor, {0.35, 0.47}, {0.3, 0.75}, {0.05, 1.03}, 6);
  pave(sculptor, {-0.47, 0.33}, {-0.35, 0.62}, {0.16, 0.68}, 6);
  build_jetty(sculptor.at({1.2, -0.44, 0.12}).turned(-8));
  const Sculptor islet = sculptor.at({-1.82, -0.82, 0.1});
  build_islet(islet.turned(20).scaled(glm::vec3(0.2F)));
  build_pine(islet.scaled(glm::vec3(0.34F)));
  sculptor.lump({1.2, -1.25, 0.1}, {0.1, 0.13, 0.1}, bedrock);
  sculptor.lump({-1.3, -1.3, -0.2}, {0.07, 0.09, 0.07}, bedrock);
  return baked_model(facets);
}

Model boat_model() {
  std::vector<Facet> facets;
  build_boat(Sculptor(facets)
                 .at(glm::vec3(boat_mooring))
                 .turned(static_cast<float>(moored_heading_deg))
                 .turned(4, {0, 0, 1}));
  return baked_model(facets);
}

}  // namespace orbitlab::app::render
