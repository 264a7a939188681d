#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "games/dialogue/confirmation.h"

namespace labgrade::games {

/// What a player makes of all that was printed since its move.
enum class Stage {
    AtMove,   ///< It ends in a known request for a move.
    NewGame,  ///< It ends in a request that only a game's first move gets.
    MidGame,  ///< The game cannot be over.
    MayBeOver,
    Over,
};

/// A move, and how its player reads what follows.
struct Move {
    long long value = 0;
    std::function<Stage(const std::string& reply)> stage_of;
    ReplyTest is_made;
    /// Whether the reply asks for a move in what is surely still this game. May be empty.
    ReplyTest is_same_game{};
    bool is_legal = true;
};

/// Gets past whatever a program waits for between two moves: a silent pause, a key or a word to
/// type, or "Keep going? (y/n)". At a prompt that it has not met, it tries several answers, playing
/// the run again for each.
class Interludes {
  public:
    /// A request for a move answers `least` and `most` differently. An interlude does not.
    Interludes(Table& table, int least, int most) : table_(table), least_(least), most_(most) {}

    /// Makes the move, and leaves the session at the next request for one, or at the game's end.
    void make_move(Session& session, const Move& move);

    /// For when the numbers that were typed so far may have been no moves at all.
    void forget();

  private:
    void pass_confirmation(Session& session, size_t request, const ReplyTest& is_made);

    Table& table_;
    int least_;
    int most_;
    bool has_moved_ = false;  ///< A move has led to the request for the next.
    std::set<std::pair<std::string, bool>> tried_confirmations_;  ///< By prompt and `has_moved_`.
    std::map<std::string, std::string> keys_;  ///< By prompt, the answer that lets a game go on.
    std::set<std::pair<std::string, Stage>> tried_;
};

}  // namespace labgrade::games
