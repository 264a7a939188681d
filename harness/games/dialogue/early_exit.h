#pragma once

#include <optional>

#include "games/dialogue/session.h"

namespace labgrade::games {

/// Quits at a question on the way to the first game, if one offers that. Returns the scene of a
/// crash, as when a score is divided by the number of games.
std::optional<Scene> crash_on_early_exit(Table& table, const Scene& entrance);

}  // namespace labgrade::games
