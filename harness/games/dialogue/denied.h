#pragma once

#include <string>
#include <string_view>

#include "text/phrase_book.h"

/// Programs sometimes print words only to deny them, and those must not be read as said.
namespace labgrade::games {

/// "[x] too low [ ] too high" becomes "too low".
std::string without_unticked(std::string_view reply);

/// "Too high? No." becomes "No."
text::Tokens without_denied(const text::Tokens& line, const text::PhraseBook& phrases);

}  // namespace labgrade::games
