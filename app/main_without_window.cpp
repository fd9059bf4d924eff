#include "cli/commands.hpp"

int main(int argc, char** argv) { return orbitlab::app::cli::run(argc, argv, {}); }
