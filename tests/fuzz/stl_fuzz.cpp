#include "model_target.hpp"

void orbitlab::fuzz::check(std::string_view bytes) { check_model("fuzz.stl", bytes); }
