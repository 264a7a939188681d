#pragma once

#include <vector>

#include "games/dialogue/evidence.h"
#include "games/lookup/record.h"

namespace labgrade::games::lookup {

/// Judges whether each answer is true. The queries must hold present and absent targets.
void judge_answers(const std::vector<const Query*>& queries, const text::PhraseBook& phrases,
                   bool reads_one_more, Verdict& verdict);

/// The failure, if every absent target is plainly said to be there.
std::optional<Finding> judge_absent_targets(const std::vector<const Query*>& queries,
                                            const text::PhraseBook& phrases);

/// An extra query fails only by getting, word for word, an answer of the other kind.
void judge_extras(const Record& record, const std::vector<const Query*>& usual, Verdict& verdict);

}  // namespace labgrade::games::lookup
