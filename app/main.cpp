#include "cli/commands.hpp"

int main(int argc, char** argv) { return orbitlab::cli::run(argc, argv); }
