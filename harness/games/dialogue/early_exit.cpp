#include "games/dialogue/early_exit.h"

#include <algorithm>

#include "games/dialogue/question.h"

namespace labgrade::games {

std::optional<Scene> crash_on_early_exit(Table& table, const Scene& entrance) {
    for (size_t i = 0; i < entrance.last; ++i) {
        const Transcript& way_in = *entrance.transcript;
        const Question question = read_question(way_in.replies[i].output, table.spec.phrases);
        const std::string& taken = way_in.recording.inputs[i].line;
        const auto exit = std::ranges::find(question.options, Purpose::Quit, &Option::purpose);
        if (exit == question.options.end() || exit->answer == taken ||
            !question.offers_alike(taken, exit->answer))
            continue;
        Session session(table, way_in.recording.seed, {});
        session.restore(Session::Mark::at(way_in, i));
        session.say(exit->answer);
        if (session.ending() == Ending::Crashed) return session.since(0);
    }
    return std::nullopt;
}

}  // namespace labgrade::games
