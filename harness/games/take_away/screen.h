#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "text/phrase_book.h"

/// Games in which two sides take turns to remove from a pile.
namespace labgrade::games::take_away {

/// A number in a reply. Its slot names the sentence and the place, whatever the value.
struct Mention {
    std::string slot;
    std::string sentence;  ///< As printed.
    long long value = 0;
    int line = 0;
    size_t order = 0;  ///< Among all mentions and drawings of the reply.
};

/// A row of counters, or several rows that belong together.
struct Drawing {
    std::string slot;
    int count = 0;
    int first_line = 0;
    int last_line = 0;
    size_t order = 0;
    int first_row = 0;  ///< How many of the counters are on the first line.
};

/// In lines.
int distance(const Drawing& drawing, const Mention& mention);

struct Screen {
    std::vector<Mention> mentions;
    std::vector<Drawing> drawings;
};

/// Finds the numbers, and the runs of `glyph` if it is not empty.
Screen read_screen(std::string_view reply, const std::string& glyph,
                   const text::PhraseBook& phrases);

/// For each letter or symbol that is repeated in a row, the size of its first such row or rows.
std::map<std::string, int> repeated_glyphs(std::string_view reply, int at_least,
                                           const text::PhraseBook& phrases);

}  // namespace labgrade::games::take_away
