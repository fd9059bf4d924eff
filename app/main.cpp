#include "launch/commands.hpp"

int main(int argc, char** argv) {
  namespace cli = orbitlab::app::cli;
  return cli::run(argc, argv, {.sandbox = cli::run_sandbox, .review = cli::run_review});
}
