#pragma once

#include <map>
#include <set>
#include <string>

#include "games/take_away/screen.h"

namespace labgrade::games::take_away {

/// Which sentences have always told the computer's move truly. A program may draw its report from
/// several, so that none of them is in every reply.
class TrackRecord {
  public:
    /// The screen followed a move that the pile showed to be `taken`.
    void note(const Screen& screen, int taken);

    /// How many moves the slot has told. 0 if it has ever been wrong, or may be right by chance.
    [[nodiscard]] int trust(const std::string& slot) const;

    /// Whether it has been wrong beside a trusted slot that was right.
    [[nodiscard]] bool is_discredited(const std::string& slot) const;

    /// Whether each of the latest moves was told in a slot that was trusted by then.
    [[nodiscard]] bool is_settled() const;

    [[nodiscard]] int moves_noted() const { return moves_noted_; }

  private:
    struct Entry {
        int right = 0;
        bool was_wrong = false;
        bool was_outdone = false;
        std::set<int> moves;
    };

    std::map<std::string, Entry> slots_;
    int moves_noted_ = 0;
    int trusted_in_a_row_ = 0;
};

}  // namespace labgrade::games::take_away
