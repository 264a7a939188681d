#pragma once

#include <map>

#include "games/take_away/taker.h"

namespace labgrade::games::take_away {

/// Finds the question that decides who starts, and the answer for each side, by trying answers.
class Starter {
  public:
    Starter(Table& table, Navigator& navigator, Taker& taker)
        : table_(table), navigator_(navigator), taker_(taker) {}

    StartChoice discover();

    /// Makes the navigator ask for this side in the games to come, if it can.
    void choose(Side side);

    /// The side that was asked for on this journey, if the question came up.
    [[nodiscard]] std::optional<Side> chosen_on(const Journey& journey) const;

  private:
    struct Attempt {
        std::string answer;
        std::optional<Side> meant;
        bool is_blind = false;  ///< The question does not offer it, and so need not heed it.
        Side started = Side::Human;
        int first_pile = 0;
        Scene scene;

        [[nodiscard]] bool is_ignored() const { return !is_blind && meant == other(started); }
    };

    /// The answers worth trying, the likeliest first.
    [[nodiscard]] std::vector<Attempt> plan_attempts(const Question& question) const;

    /// `choice` gets the first `fault` and `solo` that an answer brings.
    std::vector<Attempt> try_answers(const Question& question, const std::string& usual,
                                     StartChoice& choice);

    /// The scene up to the reply to this answer, if the game is played out within that reply.
    std::optional<Scene> find_solo(const Session& session, const std::string& answer);

    /// An answer that starts the wrong side, or one of several on offer that all start the same.
    static const Attempt* unheeded_word(const std::vector<Attempt>& made, const Question& question);

    /// If the words on offer all start one side and every number the other, the program compares
    /// words as numbers, and has no keys that it left unsaid.
    static void drop_numbers_that_are_no_keys(std::vector<Attempt>& made, const Question& question);

    /// A yes or a no that starts the wrong side as it is offered, in small letters and in capitals.
    /// It is no excuse that "yes" works where the question says "y".
    static const Attempt* find_unheeded(const std::vector<Attempt>& attempts,
                                        const Question& question);

    /// Whether the pile is full if the player asks to start, and one move short if not.
    [[nodiscard]] bool computer_starts_in_silence(const std::vector<Attempt>& attempts) const;

    Table& table_;
    Navigator& navigator_;
    Taker& taker_;
    Question question_;
    std::map<Side, std::string> answers_;
};

}  // namespace labgrade::games::take_away
