// Boards, each under one of the four questions, so that a run pays for one search and not four.
#include "games.hpp"

crosscheck::fuzz::Target crosscheck::fuzz::target() { return {differential(), marble_problems()}; }
