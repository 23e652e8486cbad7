// Streams of cases for `solve --batch`.
#include "games.hpp"

crosscheck::fuzz::Target crosscheck::fuzz::target() { return {batch(), all_problems()}; }
