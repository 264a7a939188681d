#pragma once

#include "games/lookup/player.h"
#include "model/finding.h"

namespace labgrade::games::lookup {

/// What direct calls have shown of the search. A fault of its own explains a crash too.
enum class Search { Sound, BrokenForPresent, Broken };

Findings judge(const Record& record, const Spec& spec, Search search);

}  // namespace labgrade::games::lookup
