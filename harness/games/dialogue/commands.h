#pragma once

#include <functional>
#include <string_view>

#include "games/dialogue/session.h"

/// Some programs want a word before the number of a move, as in "take 3".
namespace labgrade::games {

/// What the screen shows before a stand-in for a number, with the space after it, if any.
text::Strings offered_commands(std::string_view screen, const text::Strings& keywords,
                               const text::PhraseBook& phrases);

/// Whether such a command was just typed alone, and the program waits in silence for its number.
bool is_amid_command(const Table& table, const Session& session);

/// Whether `probe` passes with one of those commands, which is then kept in the table.
bool probe_with_commands(Table& table, Session& session,
                         const std::function<bool(Session&)>& probe);

}  // namespace labgrade::games
