#pragma once

#include <functional>

#include "games/take_away/referee.h"

namespace labgrade::games::take_away {

/// Settles those rules, skipped for `pile.arithmetic` or `computer.range`, that the games decide
/// all the same. `judge` gives the findings on a part or a reading of the record.
void judge_despite_miscount(const Case& it, const std::function<Findings(const Record&)>& judge,
                            Findings& findings);

}  // namespace labgrade::games::take_away
