#include "laws.hpp"

#include "crosscheck/problems/problems.hpp"

int main(int argc, char** argv) {
  using namespace crosscheck;
  properties::Extras extras{marble::laws(), CROSSCHECK_SOURCE_DIR "/corpus/regressions"};
  for (properties::Law& law : othello::laws()) extras.laws.push_back(std::move(law));
  return properties::run(builtin_problems(), argc, argv, extras);
}
