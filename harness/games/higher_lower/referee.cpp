#include "games/higher_lower/referee.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "games/dialogue/later_games.h"
#include "games/dialogue/replay.h"
#include "games/higher_lower/clues.h"
#include "games/higher_lower/judge_prompts.h"

namespace labgrade::games::higher_lower {
namespace {

constexpr int kLongPrompt = 7;  ///< In words.

Finding judge_explanation(const Case& it) {
    const std::string opening = it.record.entrance.text();
    const std::string prompt = read_prompt(opening);
    text::Strings clauses = clause_shapes(opening, it.spec.phrases);
    // The prompt may repeat the words of the explanation.
    const text::Strings later =
        clause_shapes(it.record.rounds.front().guesses.front().reply, it.spec.phrases);
    if (std::ranges::any_of(clauses, [&](auto& clause) {
            return std::ranges::count(clause, ' ') >= kLongPrompt &&
                   std::ranges::count(clauses, clause) >
                       std::max(1L, std::ranges::count(later, clause));
        }))
        return passed();
    std::erase_if(clauses, [&](auto& clause) { return it.outcomes.familiar.contains(clause); });
    const auto words = std::ranges::count(text::join(clauses, ""), ' ') - std::ssize(clauses);
    const bool asks = text::trim(opening).ends_with(':') || text::trim(opening).ends_with('>') ||
                      it.spec.phrases.has("type", prompt) ||
                      it.spec.phrases.has("requests_guess", prompt);
    // No bare request says how many guesses there are, only to leave that out ever after.
    if (words > 1 && text::shows_number(opening, it.game.guesses) && !shows_any_count(it) &&
        !text::shows_number(it.record.rounds.front().guesses.front().reply, it.game.guesses))
        return passed();
    std::erase_if(clauses, [&](auto& clause) { return text::contains(prompt, clause); });
    if (!clauses.empty()) return passed();
    // Last words that never come again explain too, unless they are just a short request.
    if (words >= kLongPrompt || (words > 1 && !asks)) return passed();
    return shown(failed("The first guess is asked for with no explanation of the game."),
                 it.record.entrance);
}

/// Whether no ending of this kind has any words of its own.
bool is_always_silent(const Case& it, bool (Outcome::*is_of_kind)() const) {
    return std::ranges::all_of(it.outcomes.all, [&](const Outcome& each) {
        return !(each.*is_of_kind)() || it.outcomes.says_nothing_new(each);
    });
}

/// As it does when the test before those words is the wrong way round.
bool tells_loss_only_after_wins(const Case& it) {
    return std::ranges::any_of(it.outcomes.all, &Outcome::has_loss_wording) &&
           std::ranges::all_of(it.outcomes.all, [](const Outcome& each) {
               return each.as_win || !each.has_loss_wording;
           });
}

void judge_messages(const Case& it, Findings& findings) {
    const auto& win_wording = it.spec.wording("win.wording");
    const auto& lose_wording = it.spec.wording("lose.wording");
    Verdict win;
    Verdict lose;
    Verdict reveal;
    const bool any_won = it.outcomes.ever_won();
    const bool any_told_loss = std::ranges::any_of(it.outcomes.all, &Outcome::has_loss_wording);
    const bool any_told_win = std::ranges::any_of(it.outcomes.all, [&](const Outcome& each) {
        return has_win_wording(each.round->last().reply, it.spec);
    });
    int true_reveals = 0;  // Less the false ones.
    for (const Outcome& each : it.outcomes.all) {
        const Guess& last = each.round->last();
        // A miss that only stops the game is no win to be worded, where real wins are.
        const bool only_stops = any_told_win && has_failed(findings, "win") &&
                                it.record.hints.said(last.reply, last.value).firm;
        if (each.won() && !only_stops && !win_wording.empty() &&
            !text::find_any(win_wording, last.reply) && !it.outcomes.is_ended_by_leftover(each) &&
            win.wants(last.scene)) {
            win.offer(wording_failure("A win", win_wording.front(), last.reply, last.scene),
                      last.scene);
        }
        if (!each.lost() || each.dropped || it.is_outside(*each.round)) continue;
        // A right last guess that gets no answer is no loss, where real losses are told.
        if (any_told_loss && !each.has_loss_wording && !last.wasted &&
            has_failed(findings, "win") && it.outcomes.says_nothing_new(each))
            continue;
        if (!each.has_loss_wording && !lose_wording.empty() && lose.wants(last.scene)) {
            Finding failure =
                wording_failure("A loss", lose_wording.front(), last.reply, last.scene);
            add_clue(failure, clue_to_silent_loss(it, each));
            lose.offer(std::move(failure), last.scene);
        }
        const Interval open = each.round->open;
        const auto fits = [&](long long value) {
            // A dash may stand before it, and the right guess may have been called a miss.
            return open.admits(value) || open.admits(-value) ||
                   (!any_won && (value == open.low || value == open.high)) ||
                   it.unrewarded_guess(*each.round) == value;
        };
        if (const auto revealed = it.revealed(*each.round)) {
            true_reveals += fits(*revealed) ? 1 : -1;
            const auto known = it.outcomes.known_secret(*each.round);
            if (!reveal.wants(each.round->scene)) continue;
            if (!fits(*revealed)) {
                reveal.fail(
                    fmt::format(
                        "The loss says that the number was {}, which the hints had ruled out.",
                        *revealed),
                    each.round->scene, clue_to_false_reveal(it, *each.round, *revealed));
            } else if (known && std::abs(*known) != std::abs(*revealed) &&
                       !has_failed(findings, "win")) {
                reveal.fail(
                    fmt::format(
                        "The loss says that the number was {}, but this very game is won by {}.",
                        *revealed, *known),
                    each.round->scene, clue_to_false_reveal(it, *each.round, *revealed));
            }
        } else if (std::ranges::none_of(text::numbers(text::tokenize(last.reply)), fits)) {
            reveal.doubt("I cannot find the number in this loss.", each.round->scene);
        }
    }
    const bool any_lost = std::ranges::any_of(it.outcomes.all, &Outcome::as_loss);
    const Finding no_loss =
        untried(findings, {"runs", "guess.limit", "win"}, "I could not lose any game.");
    findings["win.wording"] =
        any_won ? win.finding()
                : untried(findings, {"runs", "win", "hints"}, "I could not win any game.");
    findings["lose.wording"] = any_lost ? lose.finding() : no_loss;
    findings["reveal"] = any_lost ? reveal.finding() : no_loss;
    // A message that waits for the tenth miss is never printed if the loop counts otherwise.
    if (is_always_silent(it, &Outcome::lost)) excuse(findings, "lose.wording", {"guess.limit"});
    if (is_always_silent(it, &Outcome::won)) excuse(findings, "win.wording", {"win"});
    if (tells_loss_only_after_wins(it)) {
        excuse(findings, "lose.wording", {"win"});
        excuse(findings, "reveal", {"win"});
    }
    // A test that takes in the right guess prints a hint in place of the words of a win.
    if (std::ranges::all_of(it.outcomes.all, [](auto& each) { return !each.won() || each.hinted; }))
        excuse(findings, "win.wording", {"hints"});
    if (has_failed(findings, "hints") && true_reveals > 0) findings["reveal"] = passed();
    excuse(findings, "reveal", {"hints"});
    if (!reveal.has_failed()) excuse(findings, "reveal", {"lose.wording", "guess.limit"});
}

void judge_unplayed_wins(const Case& it, Findings& findings) {
    Verdict verdict;
    size_t count = 0;
    for (const Journey& journey : it.record.again) {
        if (!it.ends_at_once(journey, "win.wording")) continue;
        verdict.fail("The next game was won before any guess was made.", journey.scene);
        ++count;
    }
    // A rare one, beside a wrong range, is a secret of 0 that met a guess that starts at 0.
    constexpr size_t kRare = 30;
    if (count * kRare < it.record.again.size() && has_failed(findings, "secret.range")) return;
    if (count > 0 && !has_failed(findings, "win")) findings["win"] = verdict.finding();
}

Finding judge_offers(const Case& it, const Findings& findings) {
    for (const Round& round : it.record.rounds) {
        if (round.stop == Round::Stop::Restarts) {
            return shown(failed("A new game began without my being asked.",
                                clue_to_unread_answer(round.last().reply, it.spec.phrases)),
                         round.scene);
        }
    }
    Finding finding = judge_replay(it.record.again, it.record.quits, it.spec.phrases);
    if (finding.status == Status::Pass && (it.record.again.empty() || it.record.quits.empty())) {
        return untried(findings, {"runs", "win", "guess.limit"}, "No game came to an end.");
    }
    return finding;
}

void place_in_runs(const Outcomes& outcomes, Findings& findings) {
    std::vector<PlayedGame> games;
    games.reserve(outcomes.all.size());
    for (const Outcome& each : outcomes.all) {
        games.push_back({each.round->scene, each.round->number,
                         each.won() || each.lost() ? std::optional(each.won()) : std::nullopt});
    }
    for (auto& [rule, finding] : findings) place_in_run(finding, games);
}

}  // namespace

text::Strings Case::own_clauses(const Guess& guess) const {
    text::Strings clauses = clause_shapes(guess.reply, spec.phrases);
    std::erase_if(clauses, [&](auto& clause) { return record.hints.is_constant(clause); });
    return clauses;
}

bool Case::is_silent_last_miss(const Round& round, const Guess& guess) const {
    return &guess - round.guesses.data() + 1 == game.guesses && own_clauses(guess).empty();
}

std::optional<long long> Case::revealed(const Round& round) const {
    const auto loss = text::find_any(spec.wording("lose.wording"), round.last().reply);
    if (!loss || !loss->contains("secret")) return std::nullopt;
    return std::llround(loss->at("secret").number);
}

const Round* Case::unwinnable_round() const {
    if (outcomes.ever_won()) return nullptr;
    const auto found = std::ranges::find_if(record.rounds, [&](const Round& round) {
        const auto secret = revealed(round);
        // A dash may stand before it.
        return secret && !std::ranges::any_of(std::array{*secret, -*secret}, [&](long long value) {
                   return value >= game.min && value <= game.max;
               });
    });
    return found == record.rounds.end() ? nullptr : &*found;
}

std::optional<long long> Case::unrewarded_guess(const Round& round) const {
    const auto [low, high] = round.open;
    if (low + 1 != high) return std::nullopt;
    if (const auto secret = revealed(round))
        return secret == low || secret == high ? secret : std::nullopt;
    // Hints that close in on an end of the range leave nothing else.
    if (high == game.max) return high;
    return low == game.min ? std::optional(low) : std::nullopt;
}

bool Case::ends_at_once(const Journey& journey, const std::string& wording) const {
    const bool asked_again =
        journey.questions.size() > 1 && journey.questions[0].whole == journey.questions[1].whole;
    if ((!asked_again && journey.result != Journey::Result::Misled) ||
        journey.scene.last == journey.scene.first)
        return false;
    const size_t reply = asked_again ? journey.scene.first + 1 : journey.scene.last;
    return text::find_any(spec.wording(wording), journey.scene.transcript->replies[reply].output)
        .has_value();
}

Findings judge(const Record& record, const Spec& spec) {
    Findings findings;
    if (!record.found_game || record.rounds.empty()) {
        return judge_unplayed(record.faults.empty() ? record.entrance : record.faults.front(), spec,
                              "a guess");
    }
    const Outcomes outcomes = read_outcomes(record, spec);
    const Case it{record, outcomes, spec, std::get<HigherLowerGame>(spec.game)};
    Verdict runs;
    for (const Scene& fault : record.faults) runs.offer(fault_finding(fault), fault);
    findings["runs"] = runs.finding();
    findings["explains"] = judge_explanation(it);
    judge_hints_and_win(it, findings);
    findings["guess.limit"] = judge_limit(it, findings);
    judge_prompts(it, findings);
    judge_messages(it, findings);
    findings["result"] = judge_result(it, findings);
    if (spec.plays("replay")) findings["replay"] = judge_offers(it, findings);
    judge_secret(it, findings);
    judge_unplayed_wins(it, findings);
    for (const char* rule : {"secret.random", "secret.range"}) {
        if (findings[rule].status == Status::Review)
            excuse(findings, rule, {"runs", "win", "replay", "guess.limit"});
    }

    settle_count_and_limit(it, findings);
    for (const Journey& journey : record.again) {
        if (it.ends_at_once(journey, "lose.wording"))
            excuse(findings, "replay", {"guess.limit", "countdown"});
        if (it.ends_at_once(journey, "win.wording")) excuse(findings, "replay", {"win"});
    }
    if (spec.plays("result")) excuse(findings, "result", {"win"});
    // A secret out of range leaves no game to win.
    if (findings["result"].screen.empty()) excuse(findings, "result", {"secret.range"});
    judge_direction_of_hints(it, findings);
    place_in_runs(outcomes, findings);
    return findings;
}

}  // namespace labgrade::games::higher_lower
