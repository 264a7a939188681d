// `hints` and `win` are judged together, because the same contradiction can come from either.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "games/higher_lower/referee.h"

namespace labgrade::games::higher_lower {
namespace {

using Basis = HintReader::Basis;

const char* name(Miss miss) { return miss == Miss::Low ? "too low" : "too high"; }

Scene until(const Round& round, const Guess& guess) {
    return {round.scene.transcript, round.scene.first, guess.scene.last};
}

std::string two_faced(const Guess& guess) {
    return fmt::format(
        "The answer to {} does not say which way to go: low and high guesses both get it.",
        guess.value);
}

/// The reply less its counters, but with any symbol or number that could be a hint.
std::string own_text(const Guess& guess, const HigherLowerGame& game) {
    std::string own;
    for (const text::Token& token : text::tokenize(guess.reply)) {
        const bool counts = token.is_number() && token.value >= 0 && token.value <= game.guesses;
        own += (counts ? "#" : token.text) + " ";
    }
    return own;
}

/// An engine that is never seeded starts every run with the lowest secret, and then goes on.
bool hints_both_ways(const Record& record) {
    std::set<Miss> sides;
    for (const Round& round : record.rounds) {
        for (const Guess& guess : round.guesses) sides.insert(guess.meant);
    }
    return sides.contains(Miss::Low) && sides.contains(Miss::High);
}

void judge_basis(const Case& it, Verdict& hints) {
    if (!it.record.calibration) return;
    const Scene& scene = *it.record.calibration;
    const HintReader& reader = it.record.hints;
    const auto won_in_middle = [&](const Outcome& each) {
        const long long value = each.round->last().value;
        const Guess& other = it.record.rounds.front().guesses.front();
        return each.won() && !each.round->steered &&
               (other.meant == Miss::High ? value > it.game.min + 2 : value < it.game.max - 2);
    };
    if ((reader.basis() == Basis::OneSided && !it.outcomes.ever_won()) ||
        (reader.basis() == Basis::Nothing && it.unwinnable_round() != nullptr)) {
        hints.doubt(
            "Every guess gets the same hint. Either the hints are false, or the number is out of "
            "range.",
            scene);
    } else if (reader.basis() == Basis::Nothing ||
               (reader.basis() == Basis::OneSided && !hints_both_ways(it.record) &&
                std::ranges::any_of(it.outcomes.all, won_in_middle))) {
        hints.fail(
            "A guess near the bottom of the range and one near the top get the same answer, "
            "so the hints do not lead to the number.",
            scene);
    } else if (reader.basis() == Basis::UnknownWords) {
        hints.doubt(
            "Low and high guesses get different answers, but I cannot read which way the "
            "words point.",
            scene);
    } else if (reader.basis() == Basis::SwappedWords) {
        for (const Outcome& each : it.outcomes.all) {
            const Guess& first = each.round->guesses.front();
            if (!each.won() || each.length() < 2 || first.meant == Miss::Unknown) continue;
            const Said said = reader.said(first.reply, first.value);
            const std::string message = fmt::format(
                "The number was {}, so my guess of {} was {}, but the hint says that it was {}.",
                each.round->last().value, first.value, name(first.meant),
                name(opposite(first.meant)));
            if (said.firm) hints.fail(message, each.round->scene);
        }
        hints.doubt("The hints seem to point the wrong way, but their words can be read both ways.",
                    scene);
    }
}

void judge_contradictions(const Case& it, bool ever_won, Verdict& hints, Verdict& win) {
    for (const Round& round : it.record.rounds) {
        if (round.open.low + 1 < round.open.high) continue;
        const long long first = round.guesses.front().value;
        if (it.outcomes.unrewarded_start != nullptr &&
            (first == round.open.low || first == round.open.high))
            continue;
        Interval open;
        const auto at = std::ranges::find_if(round.guesses, [&](const Guess& guess) {
            open.narrow(guess.value, guess.meant);
            return open.low + 1 >= open.high;
        });
        const std::string message = fmt::format(
            "The program said that {} was too low and that {} was too high. No whole number fits "
            "both",
            open.low, open.high);
        if (const auto right = it.unrewarded_guess(round); right && ever_won) {
            win.fail(fmt::format("The number was {0}, but my guess of {0} was called {1}.", *right,
                                 name(*right == round.open.low ? Miss::Low : Miss::High)),
                     round.scene);
        } else if (ever_won || round.open.low >= round.open.high) {
            hints.fail(message + " hints.", until(round, *at));
        } else {
            win.fail(message + ", and no game could be won: the right guess is taken for a miss.",
                     until(round, *at));
        }
    }
}

/// Whether the reply has no words of its own, or says just "Wrong" or "Invalid input".
bool has_no_hint(const Case& it, const Guess& guess) {
    const std::string words = text::join(it.own_clauses(guess), "");
    return text::trim(it.spec.phrases.without("only_wrong", words)).empty();
}

/// If only one side gets a hint, play can go on, but the other side has had none.
bool is_told_by_silence(const Case& it, const Guess& guess) {
    const HintReader& reader = it.record.hints;
    if (reader.basis() != Basis::Words ||
        reader.said(guess.reply, guess.value).miss != Miss::Unknown)
        return false;
    // A range that narrows is a hint too, but an echo of the guess is none.
    const auto follows_guess = [&](long long value) { return std::abs(value - guess.value) <= 1; };
    return has_no_hint(it, guess) &&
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

/// Replies in the course of a game that point neither way.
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
            } else if (phrases.has("refusal", words) &&
                       (guess.value == it.game.min || guess.value == it.game.max)) {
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

/// Two plays of one and the same game that different numbers won.
std::optional<std::pair<const Round*, const Round*>> two_winners(const Case& it) {
    if (!it.record.repeatable) return std::nullopt;
    std::map<std::uint32_t, const Round*> winners;
    for (const Outcome& each : it.outcomes.all) {
        if (!each.won() || each.round->number > 0 || each.round->steered) continue;
        // A game that ends early may have been lost, if guesses are miscounted.
        if (WinnerReader(it.spec.phrases).read(each.news).winner() == Side::Computer) continue;
        const Round* first = winners.try_emplace(each.round->seed(), each.round).first->second;
        if (first->last().value != each.round->last().value) return std::pair(first, each.round);
    }
    return std::nullopt;
}

/// The sides of the misses after which the game went on with this clause.
std::set<Miss> sides_told_with(const Case& it, const std::string& clause) {
    std::set<Miss> sides;
    for (const Round& round : it.record.rounds) {
        for (const Guess& guess : round.guesses) {
            if (&guess != &round.last() && text::has(it.own_clauses(guess), clause))
                sides.insert(guess.meant);
        }
        if (sides.size() > 1) break;
    }
    return sides;
}

/// Whether a loss came with the usual hint. One that repeats the hint before may be a stale line.
bool ends_with_hint(const Case& it, const Outcome& outcome) {
    const std::vector<Guess>& guesses = outcome.round->guesses;
    const Miss meant = guesses.back().meant;
    if (!outcome.lost() || guesses.size() < 2 || guesses.rbegin()[1].meant != opposite(meant))
        return false;
    return std::ranges::any_of(it.own_clauses(guesses.back()), [&](const std::string& clause) {
        return read_hint_clause(clause, it.spec.phrases).miss == meant &&
               sides_told_with(it, clause) == std::set{meant};
    });
}

/// A game that was played more than once has one secret, which any win of it shows.
void judge_against_wins(const Case& it, Verdict& hints) {
    if (!it.record.repeatable || two_winners(it)) return;
    const auto is_first = [](const Round& round) { return round.number == 0 && !round.steered; };
    std::map<std::uint32_t, long long> secrets;
    for (const Outcome& each : it.outcomes.all) {
        if (is_first(*each.round) && each.won() && each.length() == 1)
            secrets[each.round->seed()] = each.round->last().value;
    }
    std::map<std::string, std::set<bool>> sides_by_reply;
    for (const Outcome& each : it.outcomes.all) {
        const Round& round = *each.round;
        const bool replayed = is_first(round) && secrets.contains(round.seed());
        if (!replayed && !(each.won() && each.length() == 2)) continue;
        const long long secret = replayed ? secrets[round.seed()] : round.last().value;
        for (const Guess& guess : round.guesses) {
            if (guess.wasted || guess.value == secret) continue;
            const bool is_last = &guess == &round.last();
            if (guess.meant == Miss::Unknown && !is_last && !it.is_silent_last_miss(round, guess)) {
                std::set<bool>& sides = sides_by_reply[own_text(guess, it.game)];
                sides.insert(guess.value < secret);
                if (sides.size() == 2) hints.fail(two_faced(guess), guess.scene);
            }
            if (guess.meant != (guess.value < secret ? Miss::High : Miss::Low)) continue;
            if (is_last && !ends_with_hint(it, each)) continue;
            hints.fail(fmt::format("The number was {}, but my guess of {} was called {}.", secret,
                                   guess.value, name(guess.meant)),
                       until(round, guess));
        }
    }
}

/// Whether a bare "You lose" stands beside the prescribed words of a win, or the other way round.
/// Later games are left out, as they may list the results so far.
bool adds_the_opposite(const Case& it, const Outcome& outcome) {
    const text::PhraseBook& phrases = it.spec.phrases;
    const bool is_worded =
        outcome.has_loss_wording || has_win_wording(outcome.round->last().reply, it.spec);
    if (!is_worded || outcome.round->number > 0) return false;
    const char* opposite = outcome.has_loss_wording ? "bare_win" : "bare_loss";
    const char* truth = outcome.has_loss_wording ? "bare_loss" : "bare_win";
    const std::string& reply = outcome.round->last().reply;
    // With a number, or with both results, the words are the labels of a score.
    if (phrases.has(truth, text::shape(text::tokenize(reply)))) return false;
    const std::string opening = it.record.entrance.text();
    return std::ranges::any_of(text::split(reply, '\n'), [&](const std::string& printed) {
        const text::Tokens line = text::tokenize(printed);
        // The rules may be shown again, and say when "you win".
        const std::string words = text::shape(line);
        return text::numbers(line).empty() && !text::contains(opening, printed) &&
               !phrases.has("hypothetical", words) && !phrases.has("other_answers", words) &&
               std::ranges::any_of(text::clauses(line), [&](text::TokenSpan clause) {
                   return phrases.lists(opposite, text::trim(text::shape(clause)));
               });
    });
}

void judge_endings(const Case& it, Verdict& hints, Verdict& win) {
    const bool restarts = it.restarts_unasked();
    const auto loose_win = two_winners(it);
    for (const Outcome& each : it.outcomes.all) {
        const Round& round = *each.round;
        const Guess& last = round.last();
        if (it.is_outside(round)) continue;
        if (round.stop == Round::Stop::GoesOn && each.as_win && !restarts) {
            win.fail(
                fmt::format("My guess of {} {}, but the game went on.", last.value,
                            each.hinted ? "got both a hint and the words of a win" : "was right"),
                round.scene);
        } else if (((each.as_win && each.as_loss && !last.wasted) || adds_the_opposite(it, each)) &&
                   each.length() <= it.game.guesses) {
            win.fail(fmt::format("Guess number {} ended the game as both a win and a loss.",
                                 each.length()),
                     round.scene);
        } else if (each.lost() && each.certain && each.length() <= it.game.guesses) {
            win.fail(fmt::format(
                         "Guess number {} was right, as the hints had left only {}, but the game "
                         "counted as lost.",
                         each.length(), last.value),
                     round.scene);
        } else if (each.as_win && last.wasted) {
            const std::string message =
                fmt::format("The hints had ruled out {}, yet it won.", last.value);
            (loose_win || each.length() == it.outcomes.limit ? win : hints)
                .fail(message, round.scene);
        } else if (each.won() && each.length() == 1 && each.hinted) {
            if (it.outcomes.is_ended_by_leftover(each)) {
                win.fail(fmt::format("In game {}, my guess of {} was wrong, and yet it won. Is a "
                                     "variable left over from the game before?",
                                     round.number + 1, last.value),
                         round.scene);
            } else if (it.outcomes.says_nothing_new(each)) {
                win.fail(fmt::format("The right guess, {}, was called a miss.", last.value),
                         last.scene);
            } else if (!loose_win) {
                hints.fail(fmt::format("The right guess, {}, was also called a miss.", last.value),
                           last.scene);
            }
        }
    }
    if (loose_win && !win.has_failed()) {
        const auto [first, second] = *loose_win;
        const bool always = std::ranges::all_of(
            it.outcomes.all, [](auto& each) { return each.won() && each.length() == 1; });
        win.fail(always ? "Every first guess wins. Does a test have = where it needs ==?"
                        : fmt::format("My guess of {} won, though the very same game is also won "
                                      "by {}.",
                                      second->last().value, first->last().value),
                 second->scene);
    }
}

}  // namespace

void judge_hints_and_win(const Case& it, Findings& findings) {
    const bool ever_won = it.outcomes.ever_won();
    Verdict hints;
    Verdict win;
    judge_basis(it, hints);
    if (it.record.hints.basis() != Basis::Nothing) {
        judge_contradictions(it, ever_won || !it.record.faults.empty(), hints, win);
        judge_silences(it, hints, win);
    }
    if (!hints.has_failed() && it.record.hints.basis() != Basis::Nothing)
        judge_against_wins(it, hints);
    judge_endings(it, hints, win);
    // Where the result is a rule of its own, a game that ends with the wrong news falls under it.
    if (const Round* round = it.outcomes.unrewarded_start;
        round != nullptr && (round->guesses.size() > 1 || !it.spec.plays("result"))) {
        const Guess& first = round->guesses.front();
        win.fail(
            fmt::format("The number was {0}, but {0} did not win as my first guess.", first.value),
            until(*round, first));
    }
    for (const UnplayedGame& game : it.record.unplayed) {
        if (!game.secret) continue;
        win.fail(fmt::format("When the number is {0}, the game ends before any guess is made. Does "
                             "the variable for the guess start at {0}?",
                             *game.secret),
                 game.scene);
    }
    findings["hints"] = hints.finding();
    findings["win"] = win.finding();
    // A false hint makes a right guess look wrong, so then only a win on the last guess is asked
    // for.
    if (hints.has_failed() && std::ranges::any_of(it.outcomes.all, [&](const Outcome& each) {
            return each.won() && each.length() == it.game.guesses;
        })) {
        findings["win"] = passed();
    }
    excuse(findings, "win", {"hints"});
    if (findings["hints"].status == Status::Review && win.has_failed() &&
        it.record.hints.basis() == Basis::Words) {
        findings["hints"] = skipped_for("win");
    }
    if (!ever_won && !win.has_failed())
        findings["win"] = untried(findings, {"runs", "hints"}, "I could not win any game.");
}

}  // namespace labgrade::games::higher_lower
