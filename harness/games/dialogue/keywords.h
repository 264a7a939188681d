#pragma once

#include <string_view>
#include <vector>

#include "games/dialogue/question.h"

/// A program must quote the answers that it takes, however its question sets them out.
namespace labgrade::games {

/// The short quoted texts in code, less those that are plainly printed.
text::Strings read_keywords(std::string_view code);

/// The keywords that the question shows, and at "Who goes first?" those that name a side.
std::vector<Option> keyword_options(const Question& question, const text::Strings& keywords,
                                    const text::PhraseBook& phrases);

}  // namespace labgrade::games
