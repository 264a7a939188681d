#pragma once

#include <map>
#include <set>

#include "games/take_away/referee.h"

namespace labgrade::games::take_away {

/// Reads endings, leaving out what is printed in the middle of games or whoever wins.
class EndingReader {
  public:
    explicit EndingReader(const Case& it);

    [[nodiscard]] const WinnerReader& sides() const { return sides_; }

    /// The clauses that tell this ending from those of the other side's wins.
    [[nodiscard]] text::Strings own_clauses(const std::string& reply, Side winner) const;

    [[nodiscard]] Announcement read(const std::string& reply) const;

    /// Whether a clause that names this winner follows the other side's wins too.
    [[nodiscard]] bool always_names(Side winner) const;

    /// As in "Well done, HAL, you won", where the name is one that only this program knows.
    [[nodiscard]] bool may_address_the_winner() const;

    [[nodiscard]] bool calls_it_a_tie(const std::string& reply, Side winner) const;

    /// Words that only ever follow this side's wins, while the other side's are told rightly, are
    /// likelier misread by us than mistyped by the student.
    [[nodiscard]] bool may_be_misread(const std::string& reply, Side winner) const;

    /// Whether it has a clause that only this side's wins have had.
    [[nodiscard]] bool resembles_win_of(Side side, const std::string& reply) const;

    /// Whether both results have words of their own, and this ending has only what they share.
    [[nodiscard]] bool has_no_result(const std::string& reply) const;

  private:
    void learn_names(const Case& it);

    /// The clauses, scores aside, that follow this side's wins alone.
    [[nodiscard]] text::Strings marks_of(Side winner) const;

    [[nodiscard]] bool follows(Side winner, const std::string& clause) const;

    [[nodiscard]] text::Strings news(const std::string& reply) const;

    const text::PhraseBook& phrases_;
    WinnerReader sides_;
    std::set<std::string> familiar_;
    std::map<Side, std::set<std::string>> endings_;
};

}  // namespace labgrade::games::take_away
