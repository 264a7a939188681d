#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "games/higher_lower/referee.h"

namespace labgrade::games::higher_lower {
namespace {

std::optional<long long> secret_of(const Outcome& outcome) {
    const Round& round = *outcome.round;
    const bool is_right = outcome.won() || (outcome.as_win && !round.meant_to_lose);
    if (is_right && !round.last().wasted) return round.last().value;
    if (round.open.low + 2 == round.open.high) return round.open.low + 1;
    return std::nullopt;
}

/// Whether each game that could repeat a won secret is won as soon as that number is tried. False
/// hints may hide all secrets but a few, yet cannot do that.
bool always_wins_again(const Case& it, bool across_runs) {
    const Outcome* before = nullptr;
    size_t repeats = 0;
    for (const Outcome& each : it.outcomes.all) {
        const Round& round = *each.round;
        if (across_runs && !round.is_unsteered_first()) continue;
        if (before != nullptr && !round.steered &&
            (across_runs || before->round->scene.transcript == round.scene.transcript)) {
            const long long secret = before->round->last().value;
            const bool is_won = each.won() && round.last().value == secret;
            if (!is_won && std::ranges::count(round.guesses, secret, &Guess::value) > 0)
                return false;
            repeats += is_won && (!across_runs || round.seed() != before->round->seed()) ? 1 : 0;
        }
        if (each.won()) before = &each;
    }
    return repeats >= runs_to_prove_constant(it.game);
}

Finding judge_random(const Case& it) {
    const size_t enough = runs_to_prove_constant(it.game);
    std::map<std::uint32_t, long long> first_secrets;
    std::map<Sequel, std::vector<Scene>> repeats;
    std::set<Sequel> renewed;
    // Where the right guess is taken for a miss, the hints still close in on the secret.
    const bool is_never_won = !it.outcomes.ever_won();
    const auto mark_of = [&](const Outcome& each) {
        const Interval open = each.round->open;
        return is_never_won && open.low + 1 == open.high ? open.low : secret_of(each);
    };
    const Outcome* before = nullptr;
    for (const Outcome& each : it.outcomes.all) {
        const auto secret = each.round->steered ? std::nullopt : mark_of(each);
        const Scene& scene = each.round->scene;
        if (secret && each.round->number == 0) first_secrets[each.round->seed()] = *secret;
        if (secret && before != nullptr && before->round->scene.transcript == scene.transcript) {
            for (const Sequel kind : sequels(before->won(), each.round->number)) {
                if (secret == mark_of(*before)) {
                    repeats[kind].push_back(
                        {scene.transcript, before->round->scene.first, scene.last});
                } else {
                    renewed.insert(kind);
                }
            }
        }
        before = secret ? &each : nullptr;
    }
    std::set<long long> distinct;
    for (const auto& [seed, secret] : first_secrets) distinct.insert(secret);
    if (distinct.size() == 1 && first_secrets.size() >= enough) {
        std::string message =
            fmt::format("I started the program {} times, and the number was {} every time.",
                        first_secrets.size(), *distinct.begin());
        // An unseeded default_random_engine gives the lowest, as does (int) Math.random() * n.
        if (*distinct.begin() == it.game.min) {
            message +=
                " Perhaps the generator has no seed, or a random fraction is cut down to 0 "
                "before it is multiplied, by a cast to int or by dividing two ints.";
        }
        const char* clue =
            *distinct.begin() == it.game.max
                ? "That is the top of the range. Is the limit used in place of the secret?"
                : "";
        Finding constant = shown(failed(message, clue), it.outcomes.all.front().round->scene);
        constant.stands_alone = always_wins_again(it, true);
        return constant;
    }
    for (const auto& [kind, when] : kSequels) {
        if (renewed.contains(kind) || repeats[kind].size() + 1 < enough) continue;
        Finding repeated = failed(
            fmt::format("After {}, the next game had the same number again, in all {} tries.", when,
                        repeats[kind].size()));
        repeated.stands_alone = always_wins_again(it, false);
        return shown(std::move(repeated), repeats[kind].front());
    }
    return distinct.size() > 1 ? passed()
                               : for_review("I could not find enough secrets to compare.");
}

const char* where(Origin origin) {
    if (origin == Origin::Start) return " that came first after the program started,";
    return origin == Origin::AfterWin ? " that followed a win," : " that followed a loss,";
}

/// Whether both ends occur among `secrets`, or in the games of one origin, or of any.
Finding judge_ends(const Case& it, std::set<long long> secrets, std::optional<Origin> origin) {
    const auto counts = [&](const Round& round) {
        return round.origin == origin.value_or(round.origin);
    };
    long long games = 0;
    long long fair_games = 0;
    for (const Outcome& each : it.outcomes.all) {
        if (!counts(*each.round)) continue;
        const auto secret = secret_of(each);
        if (secret) secrets.insert(*secret);
        ++games;
        // A game whose secret stayed hidden proves nothing.
        fair_games += secret && !each.round->steered && !each.round->meant_to_lose ? 1 : 0;
    }
    text::Strings missing;
    for (const long long end : {it.game.min, it.game.max}) {
        // A refused guess hides its secret, but the hints still close in on it.
        const bool cornered = std::ranges::any_of(it.record.rounds, [&](const Round& round) {
            return counts(round) &&
                   (end == it.game.min ? round.open.high == end + 1 : round.open.low == end - 1);
        });
        if (!secrets.contains(end) && !cornered) missing.push_back(std::to_string(end));
    }
    if (missing.empty() || (origin && games == 0)) return passed();
    if (secrets.empty()) return for_review("I could not find any secret.");
    const std::string message =
        fmt::format("In {} games{} the number was never {}. It ran from {} to {}.", games,
                    origin ? where(*origin) : "", text::listed(missing, "or"), *secrets.begin(),
                    *secrets.rbegin());
    return fair_games >= games_to_prove_absence(it.game)
               ? failed(message)
               : for_review(message + " That is too few games to be sure.");
}

Finding judge_range(const Case& it, const Findings& findings) {
    const bool hints_are_false = has_failed(findings, "hints");
    const bool misses_wins = has_failed(findings, "win");
    const bool miscounts = has_failed(findings, "guess.limit");
    Verdict outside;
    for (const Round& round : it.record.rounds) {
        if (hints_are_false || !it.is_outside(round) || round.open.low >= round.open.high) continue;
        const bool below = round.open.high <= it.game.min;
        // A first guess that is never checked is called a miss, even if it is the secret.
        if (misses_wins && round.guesses.front().value == (below ? it.game.min : it.game.max))
            continue;
        outside.fail(
            fmt::format("In this game even {} was too {}, so the number was outside {} to {}.",
                        below ? it.game.min : it.game.max, below ? "high" : "low", it.game.min,
                        it.game.max),
            round.scene);
    }
    if (outside.has_failed()) {
        Finding finding = outside.finding();
        if (it.record.hints.basis() == HintReader::Basis::OneSided) finding.else_blames = "hints";
        return finding;
    }
    if (const Round* round = it.unwinnable_round(); round != nullptr && !hints_are_false) {
        return shown(failed(fmt::format("This loss says that the number was {}, which is outside "
                                        "{} to {}. Is it ever given a value?",
                                        it.revealed(*round).value_or(0), it.game.min, it.game.max)),
                     round->last().scene);
    }

    std::set<long long> secrets;
    for (const UnplayedGame& game : it.record.unplayed) {
        if (game.secret) secrets.insert(*game.secret);
    }
    if (secrets.empty() && !it.record.unplayed.empty()) {
        return shown(
            failed("This game ended before any guess was made. That happens when the number "
                   "comes out as 0, and the variable for the guess starts at 0 too."),
            it.record.unplayed.front().scene);
    }
    Finding ends = judge_ends(it, secrets, std::nullopt);
    for (const Origin origin : {Origin::AfterWin, Origin::AfterLoss, Origin::Start}) {
        if (ends.status != Status::Pass) break;
        // Without steering, it is no surprise that a few games miss an end.
        const Finding here = judge_ends(it, secrets, origin);
        if (here.status == Status::Fail ||
            (it.record.steerable && !hints_are_false && !misses_wins && !miscounts))
            ends = here;
    }
    return ends;
}

}  // namespace

void judge_secret(const Case& it, Findings& findings) {
    findings["secret.random"] = judge_random(it);
    findings["secret.range"] = judge_range(it, findings);
    excuse(findings, "secret.random", {"hints"});
    excuse(findings, "secret.range", {"hints"});
    if (findings["hints"].status == Status::Review &&
        (it.record.hints.basis() == HintReader::Basis::OneSided ||
         it.unwinnable_round() != nullptr)) {
        excuse(findings, "hints", {"secret.range"});
    }
    // A secret that never changes cannot reach both ends.
    if (findings["secret.range"].screen.empty())
        excuse(findings, "secret.range", {"secret.random"});
    if (findings["secret.random"].status == Status::Review)
        excuse(findings, "secret.random", {"secret.range"});
    if (it.outcomes.ever_won()) return;
    excuse(findings, "secret.range", {"win"});
    for (const char* rule : {"win", "win.wording"}) excuse(findings, rule, {"secret.range"});
}

}  // namespace labgrade::games::higher_lower
