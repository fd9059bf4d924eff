// Keeps its camera in a singleton, and prints. A drag to the right moves the eye to the left, by
// `speed` for each pixel. Certain turns of the wheel make it crash, hang or end the process.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "orbitlab/plugin.hpp"

namespace {

orbitlab::Pose the_pose;
double the_speed = 0.01;

template <class T>
struct Unruly {
  static void rotate(const orbitlab::DragStep& step) {
    the_pose.eye.x -= the_speed * step.moved_px().x;
  }
  static void zoom(double notches) {
    std::puts("{zooming");
    if (notches == 12) std::fputs("no line end", stdout);
    if (notches == 13) std::raise(SIGSEGV);
    if (notches == 14) std::this_thread::sleep_for(std::chrono::minutes(10));
    if (notches == 15) std::exit(3);
  }
  [[nodiscard]] static orbitlab::Pose pose() { return the_pose; }
  static void set_pose(const orbitlab::Pose& pose) { the_pose = pose; }
  static void parameters(orbitlab::ParameterList& list) { list.add(the_speed, {.key = "speed"}); }
};

}  // namespace

ORBITLAB_PLUGIN(Unruly, "unruly")
