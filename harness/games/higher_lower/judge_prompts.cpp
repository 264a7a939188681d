#include "games/higher_lower/judge_prompts.h"

#include <fmt/core.h>

#include <algorithm>

namespace labgrade::games::higher_lower {
namespace {

/// Whether the count shown is stuck by the time that the game should be lost.
bool never_counts_down(const Case& it) {
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        if (std::ssize(round.guesses) <= it.game.guesses) return false;
        const auto left_after = [&](int guesses) {
            return prescribed_prompt(round.guesses[static_cast<size_t>(guesses) - 1].reply, it.spec)
                .guesses_left;
        };
        const auto left = left_after(it.game.guesses);
        return left >= it.game.guesses || (left > 1 && left == left_after(it.game.guesses - 1));
    });
}

/// Whether each of the first misses of a game takes more than one off the count shown.
bool counts_down_too_fast(const Case& it) {
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        if (round.guesses.size() < 3) return false;
        const auto left = [&](const std::string& reply) {
            return prescribed_prompt(reply, it.spec).guesses_left.value_or(0);
        };
        const long long step = left(round.first_prompt) - left(round.guesses[0].reply);
        return step > 1 && step == left(round.guesses[0].reply) - left(round.guesses[1].reply);
    });
}

/// The count in a last line that has words of its own, as "Your guess (9 tries left):" has.
std::optional<long long> guesses_left_in(const std::string& prompt, const Case& it) {
    const text::Tokens line =
        it.spec.phrases.with_number_words(text::tokenize(text::last_line(prompt)));
    std::vector<long long> values = text::numbers(line);
    if (values.size() == 3 && values[0] == it.game.min && values[1] == it.game.max)
        values = {values[2]};
    const bool is_count = values.size() == 1 && values[0] <= it.game.guesses + 1 &&
                          it.spec.phrases.has("guesses_left", text::shape(line));
    return is_count ? std::optional(values[0]) : std::nullopt;
}

}  // namespace

bool shows_any_count(const Case& it) {
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        const Guess& first = round.guesses.front();
        return round.guesses.size() > 1 &&
               std::ranges::any_of(text::numbers(text::tokenize(first.reply)),
                                   [&](long long value) {
                                       return std::abs(value - first.value) > 1 &&
                                              std::abs(value - it.game.guesses) <= 2;
                                   });
    });
}

void judge_prompts(const Case& it, Findings& findings) {
    const auto& wording = it.spec.wording("prompt.wording");
    Verdict worded;
    Verdict countdown;
    bool counts = false;
    constexpr size_t kRoundsToRead = 300;
    for (size_t r = 0; r < std::min(it.record.rounds.size(), kRoundsToRead); ++r) {
        const Round& round = it.record.rounds[r];
        for (size_t i = 0; i < round.guesses.size(); ++i) {
            const Guess* before = i > 0 ? &round.guesses[i - 1] : nullptr;
            // A guess that was refused may or may not have counted.
            if (before != nullptr &&
                (before->wasted || (before->meant == Miss::Unknown &&
                                    it.record.hints.basis() != HintReader::Basis::Nothing)))
                break;
            const std::string& prompt = before != nullptr ? before->reply : round.first_prompt;
            const Scene scene{round.scene.transcript, round.scene.first,
                              round.guesses[i].scene.first};
            const auto [is_worded, left] = prescribed_prompt(prompt, it.spec);
            if (!is_worded && !wording.empty() && worded.wants(scene)) {
                worded.offer(wording_failure("The prompt", wording.front(), prompt, scene), scene);
            }
            const long long expected = it.game.guesses - static_cast<long long>(i);
            const auto miscount = [&](long long told) {
                countdown.fail(
                    fmt::format(
                        "Before guess {} of game {} the prompt says {} left, and should say {}.",
                        i + 1, round.number + 1, told, expected),
                    scene);
            };
            if (left) {
                counts = true;
                if (left != expected) miscount(*left);
            } else if (!is_worded && expected > 1) {
                if (text::shows_number(prompt, expected)) {
                    counts = true;
                } else if (const auto told = guesses_left_in(prompt, it);
                           told && told != expected) {
                    miscount(*told);
                } else {
                    countdown.doubt(
                        fmt::format("I cannot find the {} guesses left in this prompt.", expected),
                        scene);
                }
            }
        }
    }
    findings["prompt.wording"] = worded.finding();
    findings["countdown"] = countdown.finding();
    if (!countdown.has_failed()) excuse(findings, "countdown", {"prompt.wording"});
    if (!counts && findings["countdown"].status == Status::Pass) {
        findings["countdown"] =
            untried(findings, {"runs", "prompt.wording"}, "No prompt shows the guesses left.");
    }
}

void settle_count_and_limit(const Case& it, Findings& findings) {
    // A count that is not reset, or falls wrongly, breaks both rules, and is the countdown's fault.
    const auto is_lost_at_limit = [&](const Outcome& each) {
        return each.round->number == 0 && each.lost() && each.length() == it.game.guesses;
    };
    if (it.spec.plays("countdown") && (std::ranges::any_of(it.outcomes.all, is_lost_at_limit) ||
                                       never_counts_down(it) || counts_down_too_fast(it)))
        excuse(findings, "guess.limit", {"countdown"});
    excuse(findings, "countdown", {"guess.limit"});
    // With neither a count nor a limit, there is more amiss than the words of the prompt.
    if (has_failed(findings, "guess.limit") && has_failed(findings, "prompt.wording") &&
        !shows_any_count(it)) {
        findings["countdown"] = shown(failed("No prompt says how many guesses are left."),
                                      it.record.rounds.front().guesses.front().scene);
    }
}

}  // namespace labgrade::games::higher_lower
