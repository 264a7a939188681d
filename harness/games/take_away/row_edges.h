#pragma once

#include <set>
#include <string>

#include "text/phrase_book.h"

namespace labgrade::games::take_away {

/// The words that a row of the letter o touches, as in "Leftooooo" and "ooooohow many". Only a long
/// row shows where such a word starts or ends, so the words are learnt for the short rows.
class RowEdges {
  public:
    /// Takes a reply in which the pile is still large.
    void learn(const std::string& reply, const text::PhraseBook& phrases);

    /// The reply, with a space between each row and the word that it touches.
    [[nodiscard]] std::string set_off(std::string reply) const;

  private:
    std::set<std::string> label_stems_;
    std::set<std::string> followers_;
};

}  // namespace labgrade::games::take_away
