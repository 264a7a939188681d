#pragma once

#include <optional>
#include <string>
#include <utility>

#include "games/higher_lower/referee.h"

// The parts of `judge_hints_and_win`, and what their messages share.
namespace labgrade::games::higher_lower {

const char* name(Miss miss);

/// The game so far, up to the reply to this guess.
Scene until(const Round& round, const Guess& guess);

std::string two_faced(const Guess& guess);

/// Replies in the course of a game that point neither way.
void judge_silences(const Case& it, Verdict& hints, Verdict& win);

/// Two plays of one and the same game that different numbers won.
using TwoWinners = std::optional<std::pair<const Round*, const Round*>>;

TwoWinners two_winners(const Case& it);

/// The replies that ended games.
void judge_endings(const Case& it, const TwoWinners& loose_win, Verdict& hints, Verdict& win);

}  // namespace labgrade::games::higher_lower
