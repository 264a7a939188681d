#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "games/higher_lower/judge_hints.h"

namespace labgrade::games::higher_lower {
namespace {

using Basis = HintReader::Basis;

/// Whether the reply has no words of its own, or says just "Wrong" or "Invalid input".
bool has_no_hint(const Case& it, const Guess& guess) {
    const std::string words = text::join(it.own_clauses(guess), "");
    return text::trim(it.spec.phrases.without("only_wrong", words)).empty();
}

/// Whether a miss gets no words but the praise that a right first guess gets.
bool is_praised_as_right(const Case& it, const Guess& guess) {
    const text::Strings clauses = it.own_clauses(guess);
    if (WinnerReader(it.spec.phrases).read(clauses).winner() != Side::Human) return false;
    return std::ranges::any_of(it.outcomes.all, [&](const Outcome& each) {
        if (!each.won() || each.length() > 1) return false;
        const text::Strings of_win = it.own_clauses(each.round->last());
        return std::ranges::all_of(clauses, [&](auto& own) { return text::has(of_win, own); });
    });
}

/// If only one side gets a hint, play can go on, but the other side has had none.
bool is_told_by_silence(const Case& it, const Guess& guess) {
    const HintReader& reader = it.record.hints;
    if (reader.basis() != Basis::Words ||
        reader.said(guess.reply, guess.value).miss != Miss::Unknown)
        return false;
    // A range that narrows is a hint too, but an echo of the guess is none.
    const auto follows_guess = [&](long long value) { return std::abs(value - guess.value) <= 1; };
    return (has_no_hint(it, guess) || is_praised_as_right(it, guess)) &&
           (!reader.moves_a_bound(guess.meant) ||
            std::ranges::none_of(text::numbers(text::tokenize(guess.reply)), follows_guess));
}

bool is_only_one_left(const Case& it, const Round& round, const Guess& guess) {
    return std::max<long long>(round.open.low + 1, it.game.min) == guess.value &&
           std::min<long long>(round.open.high - 1, it.game.max) == guess.value;
}

/// Whether a guess that had to be right got no answer, as when a `break` is missing.
bool is_silent_when_right(const Case& it) {
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        return std::any_of(round.guesses.begin(), round.guesses.end() - 1, [&](const Guess& guess) {
            return is_only_one_left(it, round, guess) && it.own_clauses(guess).empty();
        });
    });
}

/// If so, what refuses this guess is a test against the secret, and no check of the range.
bool is_hinted_elsewhere(const Case& it, long long value) {
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        return std::ranges::any_of(round.guesses, [&](const Guess& guess) {
            return guess.value == value &&
                   it.record.hints.said(guess.reply, guess.value).miss != Miss::Unknown;
        });
    });
}

/// A check of the range that is one too tight may also just ask again, in silence.
bool is_refused_end(const Case& it, const Guess& guess) {
    if (guess.value != it.game.min && guess.value != it.game.max) return false;
    const std::string words = text::join(it.own_clauses(guess), "");
    const long long inwards = guess.value == it.game.min ? guess.value + 1 : guess.value - 1;
    return it.spec.phrases.has("refusal", words) ||
           (words.empty() && !is_hinted_elsewhere(it, guess.value) &&
            is_hinted_elsewhere(it, inwards));
}

}  // namespace

void judge_silences(const Case& it, Verdict& hints, Verdict& win) {
    const text::PhraseBook& phrases = it.spec.phrases;
    const bool silent_when_right = is_silent_when_right(it);
    std::map<std::string, std::set<Miss>> sides_by_reply;
    for (const Round& round : it.record.rounds) {
        for (const Guess& guess : round.guesses) {
            const bool ended_it = &guess == &round.last() && round.stop != Round::Stop::Endless;
            const bool is_first = &guess == round.guesses.data();
            if (ended_it || guess.wasted) continue;
            if (guess.meant != Miss::Unknown && !is_told_by_silence(it, guess)) {
                if (is_first && it.record.hints.basis() != Basis::UnknownWords &&
                    it.record.hints.said(guess.reply, guess.value).conflict) {
                    hints.fail(fmt::format("The answer to {} says both too high and too low.",
                                           guess.value),
                               guess.scene);
                }
                continue;
            }
            if (is_first && it.outcomes.unrewarded_start != nullptr) continue;
            if (it.is_silent_last_miss(round, guess)) continue;
            const text::Strings clauses = it.own_clauses(guess);
            const std::string words = text::join(clauses, "");
            if (guess.meant != Miss::Unknown && !clauses.empty()) {
                hints.fail(fmt::format("My guess of {} was {}, but the answer does not say so.",
                                       guess.value, name(guess.meant)),
                           until(round, guess));
            } else if (phrases.has("invalid", words) && is_hinted_elsewhere(it, guess.value)) {
                hints.fail(fmt::format("My guess of {} is legal, but got no hint.", guess.value),
                           until(round, guess));
            } else if (is_refused_end(it, guess)) {
                win.fail(
                    fmt::format(
                        "The guess {0} is refused, so a game whose number is {0} cannot be won.",
                        guess.value),
                    guess.scene);
            } else if (is_only_one_left(it, round, guess)) {
                win.fail(fmt::format("The hints left only {}, but guessing it did not win.",
                                     guess.value),
                         until(round, guess));
            } else if (clauses.empty()) {
                if (silent_when_right && round.open.admits(guess.value)) continue;
                hints.fail(fmt::format("My guess of {} got no hint.", guess.value),
                           until(round, guess));
            } else if (!round.open.admits(guess.value)) {
                std::set<Miss>& sides = sides_by_reply[words];
                sides.insert(guess.value <= round.open.low ? Miss::Low : Miss::High);
                // "It is between 15 and 19" points the way by its numbers.
                if (sides.size() == 2 && std::ranges::count(words, '#') < 2)
                    hints.fail(two_faced(guess), guess.scene);
                hints.doubt(
                    fmt::format("I cannot read which way the answer to {} points.", guess.value),
                    guess.scene);
            }
        }
    }
}

}  // namespace labgrade::games::higher_lower
