#include <cstdio>
#include <orbitlab/catalog.hpp>
#include <orbitlab/measure/gesture.hpp>
#include <orbitlab/measure/measured_camera.hpp>

int main() {  // NOLINT(bugprone-exception-escape)
  struct Row {
    const char* spec;
    double roll_deg;
  };
  int wrong = 0;
  for (const Row& row : {Row{"orbit", 0}, Row{"cartesian", 0}, Row{"trackball", 19.50156},
                         Row{"tumbler", -18.54293}, Row{"three-trackball", -10.75599}}) {
    orbitlab::MeasuredCamera measured(orbitlab::catalog().factory(row.spec));
    orbitlab::Gesture("circle").play([&](const orbitlab::Event& event) { measured.handle(event); });
    const double roll_deg = measured.metrics().roll_deg.value_or(180);
    std::printf("%-16s rolls %9.5f° in a circle; expected %9.5f°\n", row.spec, roll_deg,
                row.roll_deg);
    if (std::abs(roll_deg - row.roll_deg) > 1e-3) ++wrong;
  }
  return wrong;
}
