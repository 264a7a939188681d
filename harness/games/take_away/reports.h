#pragma once

#include <optional>
#include <set>

#include "games/take_away/referee.h"

// Whether a program tells what the computer took.
namespace labgrade::games::take_away {

bool is_reported(const Case& it, const Exchange& exchange, int taken);

/// Whether each of the computer's moves is among the numbers printed with it, less those that are
/// printed every time. This rests on no guess about which sentence is the report.
bool always_prints_move(const Case& it);

/// A doubt, if each of these moves comes with words that no other move does, and with no number.
std::optional<Verdict> doubt_unknown_words(const Case& it, const std::set<int>& moves);

}  // namespace labgrade::games::take_away
