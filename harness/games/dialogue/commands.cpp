#include "games/dialogue/commands.h"

#include <algorithm>

#include "text/search.h"

namespace labgrade::games {
namespace {

constexpr size_t kMostCommands = 4;

}  // namespace

text::Strings offered_commands(std::string_view screen, const text::Strings& keywords,
                               const text::PhraseBook& phrases) {
    static const std::string usage =
        R"re((?:(\pL[\pL.]*)[:,]? +)?(['"`‘“]?)([/:!.]?(\pL+)))re"
        R"re((?:( ?)(?:[<\[{][^<\[{\n]{1,12}[>\]}]|(\d+))|( )(?:[NnXxKk]\b|#|NUM)))re";
    text::Strings commands;
    for (const text::Strings& match : text::search_all(screen, usage)) {
        const std::string lead = text::shape(text::tokenize(match[1]));
        const std::string gap = match[5] + match[7];
        const auto keyword = std::ranges::find(keywords, text::lower(match[4]), text::lower);
        // "Take 1 to 5" is only the rule of the game, unless it is set off as something to type.
        const bool is_usage = match[6].empty() || !match[2].empty() || keyword != keywords.end() ||
                              phrases.has("type", lead) || phrases.has("example", lead);
        if (is_usage) text::add_new(commands, {match[3] + gap});
    }
    // The nearest to the prompt are the likeliest.
    std::ranges::reverse(commands);
    commands.resize(std::min(commands.size(), kMostCommands));
    return commands;
}

bool is_amid_command(const Table& table, const Session& session) {
    const Scene run = session.since(0);
    if (run.last == 0 || !session.reply().empty()) return false;
    const std::string typed = text::lower(run.transcript->recording.inputs[run.last - 1].line);
    return std::ranges::any_of(
        offered_commands(run.text(), table.keywords, table.spec.phrases),
        [&](const std::string& command) { return text::lower(text::trim(command)) == typed; });
}

bool probe_with_commands(Table& table, Session& session,
                         const std::function<bool(Session&)>& probe) {
    const Session::Mark here = session.mark();
    session.say("1");  // The refusal of a bare number may be what names the command.
    const std::string screen = session.since(0).text();
    for (const std::string& command :
         offered_commands(screen, table.keywords, table.spec.phrases)) {
        session.restore(here);
        table.command = command;
        if (probe(session)) return true;
    }
    table.command.clear();
    return false;
}

}  // namespace labgrade::games
