#include "games/dialogue/denied.h"

#include "text/search.h"

namespace labgrade::games {

std::string without_unticked(std::string_view reply) {
    static const std::string ticked = R"((?:[\[(][xX*✓✔][\])]|[☑☒]))";
    static const std::string empty = R"((?:\[ \]|\( \)|☐))";
    static const std::string label = R"(\pL[^\[\]()☐☑☒\n]*)";
    std::string rest(reply);
    if (reply.find_first_of("[(\xE2") == std::string_view::npos || !text::search(reply, empty) ||
        !text::search(reply, ticked))
        return rest;
    const bool labels_lead = text::search(reply, "(?:" + ticked + "|" + empty + R"()\s*$)") &&
                             !text::search(reply, R"(^\s*(?:)" + ticked + "|" + empty + ")");
    rest = text::rewrite(rest, labels_lead ? label + empty : empty + " *" + label, "");
    return text::rewrite(rest, ticked, " ");
}

text::Tokens without_denied(const text::Tokens& line, const text::PhraseBook& phrases) {
    const auto is_one_of = [&](size_t i, std::string_view symbols) {
        return line[i].is_symbol() && text::contains(symbols, line[i].text);
    };
    text::Tokens kept;
    size_t start = 0;  // Of the clause, in `kept`.
    for (size_t i = 0; i < line.size(); ++i) {
        const bool is_denial = i > 0 && is_one_of(i - 1, "?:") && line[i].text.size() > 1 &&
                               phrases.lists("no", line[i].text) &&
                               (i + 1 == line.size() || is_one_of(i + 1, ".,!"));
        if (is_denial) kept.resize(start);
        if (!is_denial && i > 0 && is_one_of(i - 1, ".,;!?|")) start = kept.size();
        kept.push_back(line[i]);
    }
    return kept;
}

}  // namespace labgrade::games
