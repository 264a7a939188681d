// `hints` and `win` are judged together, because the same contradiction can come from either.

#include "games/higher_lower/judge_hints.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace labgrade::games::higher_lower {
namespace {

using Basis = HintReader::Basis;

/// The reply less its counters, but with any symbol or number that could be a hint.
std::string own_text(const Guess& guess, const HigherLowerGame& game) {
    std::string own;
    for (const text::Token& token : text::tokenize(guess.reply)) {
        const bool counts = token.is_number() && token.value >= 0 && token.value <= game.guesses;
        own += (counts ? "#" : token.text) + " ";
    }
    return own;
}

bool has_both(const std::set<Miss>& sides) {
    return sides.contains(Miss::Low) && sides.contains(Miss::High);
}

/// An engine that is never seeded starts every run with the lowest secret, and then goes on.
bool hints_both_ways(const Record& record) {
    std::set<Miss> sides;
    for (const Round& round : record.rounds) {
        for (const Guess& guess : round.guesses) sides.insert(guess.meant);
    }
    return has_both(sides);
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
    }
}

void judge_swapped_words(const Case& it, Verdict& hints) {
    const HintReader& reader = it.record.hints;
    if (reader.basis() != Basis::SwappedWords || !it.record.calibration) return;
    for (const Outcome& each : it.outcomes.all) {
        const Guess& first = each.round->guesses.front();
        if (!each.won() || each.length() < 2 || first.meant == Miss::Unknown) continue;
        const std::string message = fmt::format(
            "The number was {}, so my guess of {} was {}, but the hint says that it was {}.",
            each.round->last().value, first.value, name(first.meant), name(opposite(first.meant)));
        if (reader.said(first.reply, first.value).firm) hints.fail(message, each.round->scene);
    }
    hints.doubt("The hints seem to point the wrong way, but their words can be read both ways.",
                *it.record.calibration);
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

/// A hint that depends on the guesses before it shows when one game is played in two orders.
void judge_orders(const Case& it, Verdict& hints) {
    std::map<std::pair<std::uint32_t, long long>, Miss> first_hints;
    for (const Round& round : it.record.rounds) {
        const Guess& first = round.guesses.front();
        if (round.is_unsteered_first() && first.meant != Miss::Unknown)
            first_hints[{round.seed(), first.value}] = first.meant;
    }
    std::map<std::uint32_t, const Round*> changed;
    for (const Round& round : it.record.rounds) {
        if (!round.is_unsteered_first() || round.guesses.size() < 2) continue;
        const auto first = first_hints.find({round.seed(), round.guesses[1].value});
        if (first != first_hints.end() && first->second == opposite(round.guesses[1].meant))
            changed[round.seed()] = &round;
    }
    // A secret that is never given a value differs between two plays now and then.
    constexpr size_t kFewestGames = 4;
    if (changed.size() < kFewestGames) return;
    const Round& round = *changed.begin()->second;
    const Guess& second = round.guesses[1];
    hints.fail(fmt::format("My guess of {} was called {}. As the first guess of the very same "
                           "game, it is called {}. Is each hint about the latest guess?",
                           second.value, name(second.meant), name(opposite(second.meant))),
               until(round, second));
}

/// The sides of the misses after which the game went on with this clause.
std::set<Miss> sides_told_with(const Case& it, const std::string& clause) {
    std::set<Miss> sides;
    for (const Round& round : it.record.rounds) {
        for (const Guess& guess : round.guesses) {
            if (&guess != &round.last() && text::has(it.own_clauses(guess), clause))
                sides.insert(guess.meant);
        }
        if (has_both(sides)) break;
    }
    return sides;
}

/// Whether the reply is no more than a remark, such as "Close!", that stands beside both hints.
bool is_bare_remark(const Case& it, const Guess& guess) {
    const text::Strings clauses = it.own_clauses(guess);
    const bool has_number = text::contains(text::join(clauses, ""), "#");
    if (it.record.hints.basis() != Basis::Words || clauses.empty() || has_number) return false;
    return std::ranges::all_of(
        clauses, [&](const std::string& clause) { return has_both(sides_told_with(it, clause)); });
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

/// With an `else` missing, every miss on one side gets the words of the right guess after its hint.
void judge_praised_side(const Case& it, Verdict& win) {
    const auto at_once = std::ranges::find_if(it.outcomes.all, [](const Outcome& each) {
        return each.won() && each.length() == 1 && !each.hinted;
    });
    if (at_once == it.outcomes.all.end()) return;
    for (const std::string& clause : it.own_clauses(at_once->round->last())) {
        if (!it.outcomes.familiar.contains(clause) ||
            WinnerReader(it.spec.phrases).read({clause}).winner() != Side::Human)
            continue;
        const Guess* praised = nullptr;
        std::map<bool, std::set<Miss>> sides;
        for (const Round& round : it.record.rounds) {
            const Guess& first = round.guesses.front();
            if (round.guesses.size() < 2) continue;
            const bool is_praised = text::has(it.own_clauses(first), clause);
            sides[is_praised].insert(first.meant);
            if (is_praised) praised = &first;
        }
        if (praised == nullptr || praised->meant == Miss::Unknown ||
            sides[true] != std::set{praised->meant} ||
            sides[false] != std::set{opposite(praised->meant)})
            continue;
        win.fail(fmt::format("My guess of {} got both a hint and the words of a win, but the game "
                             "went on.",
                             praised->value),
                 praised->scene, "Is an else missing between the two hints?");
    }
}

void judge_against_wins(const Case& it, Verdict& hints) {
    if (!it.record.repeatable) return;
    std::map<std::string, std::set<bool>> sides_by_reply;
    for (const Outcome& each : it.outcomes.all) {
        const Round& round = *each.round;
        const auto known = it.outcomes.known_secret(round);
        if (!known && !(each.won() && each.length() == 2)) continue;
        const long long secret = known.value_or(round.last().value);
        for (const Guess& guess : round.guesses) {
            if (guess.wasted || guess.value == secret) continue;
            const bool is_last = &guess == &round.last();
            if (guess.meant == Miss::Unknown && !is_last && !it.is_silent_last_miss(round, guess)) {
                std::set<bool>& sides = sides_by_reply[own_text(guess, it.game)];
                const bool is_new = sides.insert(guess.value < secret).second;
                if (sides.size() == 2 || (is_new && is_bare_remark(it, guess)))
                    hints.fail(two_faced(guess), guess.scene);
            }
            if (guess.meant != (guess.value < secret ? Miss::High : Miss::Low)) continue;
            if (is_last && !ends_with_hint(it, each)) continue;
            hints.fail(fmt::format("The number was {}, but my guess of {} was called {}.", secret,
                                   guess.value, name(guess.meant)),
                       until(round, guess));
        }
    }
}

}  // namespace

const char* name(Miss miss) { return miss == Miss::Low ? "too low" : "too high"; }

Scene until(const Round& round, const Guess& guess) {
    return {round.scene.transcript, round.scene.first, guess.scene.last};
}

std::string two_faced(const Guess& guess) {
    return fmt::format(
        "The answer to {} does not say which way to go: low and high guesses both get it.",
        guess.value);
}

void judge_direction_of_hints(const Case& it, Findings& findings) {
    Verdict direction;
    judge_swapped_words(it, direction);
    if (direction.has_failed() ||
        (direction.finding().status == Status::Review && !has_failed(findings, "hints")))
        findings["hints"] = direction.finding();
}

void judge_hints_and_win(const Case& it, Findings& findings) {
    const bool ever_won = it.outcomes.ever_won();
    Verdict hints;
    Verdict win;
    judge_basis(it, hints);
    if (it.record.hints.basis() != Basis::Nothing) {
        judge_contradictions(it, ever_won || !it.record.faults.empty(), hints, win);
        judge_silences(it, hints, win);
        if (it.record.hints.basis() == Basis::OneSided) judge_orders(it, hints);
    }
    const TwoWinners loose_win = two_winners(it);
    if (!hints.has_failed() && !loose_win && it.record.hints.basis() != Basis::Nothing)
        judge_against_wins(it, hints);
    judge_endings(it, loose_win, hints, win);
    if (!hints.has_failed() && !win.has_failed()) judge_praised_side(it, win);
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
