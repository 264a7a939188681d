#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "games/dialogue/question.h"
#include "games/dialogue/session.h"

namespace labgrade::games {

enum class Aim { Play, Quit };

/// An attempt to get from wherever a program is to a new game, or to its exit.
struct Journey {
    enum class Result {
        Arrived,
        Contrary,    ///< It arrived, but only by an answer that the question says means otherwise.
        NoQuestion,  ///< The program had already ended.
        Misled,      ///< The answers that should lead there do not.
        Unclear,     ///< No answer that was tried leads there, and the question names none.
        Fault,
    };

    Result result = Result::Arrived;
    Scene scene;
    std::vector<Question> questions;
    text::Strings answers;
    size_t contrary_step = 0;  ///< Which of the answers made it Contrary.
    bool is_plain = true;      ///< If not, Contrary and Misled may be our misreading.

    [[nodiscard]] bool arrived() const {
        return result == Result::Arrived || result == Result::Contrary;
    }

    /// Whether an answer brought the same question straight back.
    [[nodiscard]] bool was_asked_again() const {
        return std::ranges::adjacent_find(questions, {}, &Question::whole) != questions.end();
    }
};

/// The ways to type an option: as shown, in the other case, and shorter or longer.
text::Strings spellings(const Option& option, const text::PhraseBook& phrases);

/// Answers that are worth a try when a question offers none.
text::Strings blind_answers(const text::PhraseBook& phrases);

/// Gets past names, menus and replay questions. At a question that it has not met, it tries answers
/// until one leads where it is going, playing the run again for each, and remembers that answer.
class Navigator {
  public:
    /// May type at the program, and restore it to other moments.
    using Test = std::function<bool(Session&)>;

    /// `at_move` says, by looking only, whether a game is waiting for its first move.
    Navigator(Table& table, Test at_move) : table_(table), at_move_(std::move(at_move)) {}

    /// Learns the way from here to the first place that passes `probe`, and leaves the session
    /// there.
    bool discover(Session& session, const Test& probe);

    Journey go(Session& session, Aim aim);

    /// From now on, on the way to a game, this question gets this answer.
    void prefer(const Question& question, const std::string& answer);

  private:
    struct Step {
        std::string answer;
        bool contrary = false;
    };
    struct Search {
        Aim aim;
        const Test& goal;
        bool literal;  ///< Only answers that the words of the question allow.
        int tries_left;
        std::set<std::string> visited;
        std::vector<Question> route{};  ///< The questions on the way that was found.
    };

    [[nodiscard]] text::Strings candidates(const Question& question, const Search& search) const;
    bool is_at_move(Session& session) const;
    bool has_begun_game(Session& session) const;
    bool explore(Session& session, Search& search, int steps_left);
    /// Returns the questions on the way, or none. A way that is found leaves the session at its
    /// end.
    std::vector<Question> learn(Session& session, Aim aim, const Test& goal);
    void give_up(Session& session, Aim aim, Journey& journey);

    Table& table_;
    Test at_move_;
    std::map<std::pair<Aim, std::string>, Step> steps_;
    std::set<std::pair<Aim, std::string>> dead_ends_;
    std::set<std::string> detours_;  ///< Questions before the game, which may share its prompt.
};

}  // namespace labgrade::games
