#pragma once

#include <functional>
#include <optional>
#include <string>

#include "games/dialogue/session.h"

namespace labgrade::games {

/// The reply to one move.
struct Trial {
    int move = 0;
    std::string reply;
};

bool differs_only_by_move(const Trial& one, const Trial& other);

/// Whether a reply is no more than a short question, which may be "Sure?" or "Undo that?".
bool may_hold_move_back(const std::string& reply, const text::PhraseBook& phrases);

/// The no to a question like "Did you mean 5?", which offers another move in place of this one.
std::optional<std::string> refusal_of_substitute(const std::string& reply, long long move,
                                                 const text::PhraseBook& phrases);

/// The answer that lets a move count, if the moves `least` and `most` at `request` get the same
/// question, and different replies after that answer. It leaves the session anywhere.
std::optional<std::string> find_confirmation(Session& session, const Session::Mark& request,
                                             int least, int most, const text::PhraseBook& phrases);

using ReplyTest = std::function<bool(const std::string& reply)>;

/// The same for a question that only some moves get, such as the last. The session stands at it,
/// and `is_made` tells whether a reply shows the move. It too leaves the session anywhere.
std::optional<std::string> find_rare_confirmation(Session& session, const ReplyTest& is_made,
                                                  const Spec& spec);

}  // namespace labgrade::games
