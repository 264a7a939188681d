#pragma once

#include "games/dialogue/evidence.h"
#include "games/higher_lower/outcomes.h"

namespace labgrade::games::higher_lower {

/// A finding for each rule of the game.
Findings judge(const Record& record, const Spec& spec);

/// What each group of rules is judged on.
struct Case {
    const Record& record;
    const Outcomes& outcomes;
    const Spec& spec;
    const HigherLowerGame& game;

    [[nodiscard]] bool is_outside(const Round& round) const {
        return round.open.high <= game.min || round.open.low >= game.max;
    }

    /// Such a program will sometimes draw the same number again, and so seem to go on.
    [[nodiscard]] bool restarts_unasked() const {
        return std::ranges::count(record.rounds, Round::Stop::Restarts, &Round::stop) > 0;
    }

    /// The clauses of the reply, less those that every guess gets.
    [[nodiscard]] text::Strings own_clauses(const Guess& guess) const;

    /// Whether it is the last guess allowed, and got no hint, which it need not.
    [[nodiscard]] bool is_silent_last_miss(const Round& round, const Guess& guess) const;

    /// The number that the prescribed words of a loss give.
    [[nodiscard]] std::optional<long long> revealed(const Round& round) const;

    /// A loss that reveals a number outside the range, in a program that could never be won.
    [[nodiscard]] const Round* unwinnable_round() const;

    /// Of two neighbours that were called too low and too high, the one that must be the secret.
    [[nodiscard]] std::optional<long long> unrewarded_guess(const Round& round) const;

    /// Whether asking for another game led straight to this wording, and to the question again.
    [[nodiscard]] bool ends_at_once(const Journey& journey, const std::string& wording) const;
};

void judge_hints_and_win(const Case& it, Findings& findings);

/// Hints that are all the wrong way round mislead a person, but not the player. So this comes last,
/// and excuses no other rule.
void judge_direction_of_hints(const Case& it, Findings& findings);

Finding judge_limit(const Case& it, const Findings& findings);

/// Whether the words of each ending agree with what really happened.
Finding judge_result(const Case& it, const Findings& findings);

void judge_secret(const Case& it, Findings& findings);

}  // namespace labgrade::games::higher_lower
