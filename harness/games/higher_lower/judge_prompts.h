#pragma once

#include "games/higher_lower/referee.h"

namespace labgrade::games::higher_lower {

/// Whether a first miss is ever answered with a number that could be the guesses left.
bool shows_any_count(const Case& it);

/// `prompt.wording` and `countdown`.
void judge_prompts(const Case& it, Findings& findings);

/// Charges one of `countdown` and `guess.limit`, where one mistake breaks both.
void settle_count_and_limit(const Case& it, Findings& findings);

}  // namespace labgrade::games::higher_lower
