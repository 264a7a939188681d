#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "games/dialogue/evidence.h"
#include "games/self_play/clues.h"
#include "games/self_play/dialogue.h"

namespace labgrade::games::self_play {
namespace {

constexpr size_t kRepeatsToProveConstant = 8;

class Referee {
  public:
    Referee(const Record& record, const Spec& spec)
        : record_(record), spec_(spec), rules_(std::get<SelfPlayGame>(spec.game)) {}

    Findings judge() {
        if (!judge_start()) return findings_;
        for (const Series& series : record_.series) {
            std::vector<Dialogue> dialogues;
            dialogues.reserve(series.games.size());
            for (const Game& game : series.games)
                dialogues.push_back(read_dialogue(game, rules_, spec_.phrases));
            const bool own = &series == &record_.series.front();
            if (own) judge_swapped_answers(series, dialogues);
            if (own) judge_random(dialogues);
            if (own) judge_first_games(dialogues);
            if (!own && !uses_bounds(series, dialogues)) break;
            for (const Dialogue& dialogue : dialogues) judge_game(series, dialogue);
            judge_ends(series, dialogues);
        }
        if (record_.series.size() == 1) {
            findings_["range.config"] = for_review(
                fmt::format("I could not find the numbers {} and {} in {} to change them.",
                            rules_.min, rules_.max, rules_.bounds_file));
        }
        if (record_.draws_from_clock) doubt_clock();
        if (record_.plays_once_a_run && !has_failed(findings_, "secret.random"))
            findings_["secret.random"] = for_review(
                "Each run has a new secret, but a second game in one run crashes, because its "
                "server is already started. Does that count?");
        judge_server();
        settle_rest(findings_, spec_, passed());
        for (const char* rule : {"guesser.finds", "secret.range", "guesser.halving"})
            excuse(findings_, rule, {"hints"});
        excuse(findings_, "guesser.halving", {"guesser.finds"});
        if (findings_["secret.range"].screen.empty())
            excuse(findings_, "secret.range", {"secret.random", "runs"});
        if (findings_["secret.random"].status == Status::Review)
            excuse(findings_, "secret.random",
                   {"hints", "transcript.wording", "guesser.finds", "secret.range"});
        if (findings_["secret.range"].status == Status::Review)
            excuse(findings_, "secret.range", {"transcript.wording", "guesser.finds"});
        return findings_;
    }

  private:
    /// Keeps the failure with the fewest lines.
    void note(const std::string& rule, Finding finding, const Game& game) {
        if (findings_.contains(rule) && findings_[rule].status == Status::Fail &&
            findings_[rule].screen.size() <= game.lines.size())
            return;
        if (has_failed(findings_, rule) && findings_[rule].screen.size() > 16) return;
        findings_[rule] = with_lines(std::move(finding), game);
    }

    void fail(const std::string& rule, std::string message, const Game& game,
              std::string clue = "") {
        Finding finding = failed(std::move(message), std::move(clue));
        if (rule != "range.config") add_clue(finding, clue_to_bounds(record_, rules_, game));
        note(rule, std::move(finding), game);
    }

    bool judge_start() {
        const std::vector<Game>& games = record_.series.front().games;
        if (games.front().ending != Ending::Crashed && !games.front().lines.empty()) return true;
        if (std::ranges::any_of(games, [](const Game& game) {
                return game.ending == Ending::Finished && !game.lines.empty();
            }))
            return true;
        const Game& game = games.front();
        fail("runs",
             game.ending == Ending::Crashed ? fmt::format("{} crashed: {}", rules_.play, game.cause)
                                            : rules_.play + " printed nothing.",
             game);
        settle_rest(findings_, spec_, skipped_for("runs"));
        return false;
    }

    /// A guesser whose sums are wrong with any bounds uses them if its first guess has moved.
    [[nodiscard]] bool ignores_bounds(const Series& series, long long opening) const {
        return (opening < series.low || opening > series.high) &&
               (!has_failed(findings_, "guesser.finds") || openings_.contains(opening));
    }

    [[nodiscard]] bool crashes_with_own_bounds(const std::string& cause) const {
        return std::ranges::count(record_.series.front().games, cause, &Game::cause) > 0;
    }

    bool uses_bounds(const Series& series, const std::vector<Dialogue>& dialogues) {
        const std::string change =
            fmt::format("With the bounds changed to {} and {}, ", series.low, series.high);
        for (const Dialogue& dialogue : dialogues) {
            if (!dialogue.bounds.empty() &&
                !std::ranges::is_permutation(dialogue.bounds,
                                             std::vector{series.low, series.high})) {
                fail("range.config", change + "the server still announces others.", *dialogue.game);
            } else if (!dialogue.tries.empty() && ignores_bounds(series, dialogue.tries[0].guess)) {
                fail("range.config",
                     change + fmt::format("the guesser starts at {}.", dialogue.tries[0].guess),
                     *dialogue.game);
            } else if (dialogue.tries.empty() && dialogue.game->ending == Ending::Crashed &&
                       !crashes_with_own_bounds(dialogue.game->cause)) {
                fail("range.config", change + "the application crashed: " + dialogue.game->cause,
                     *dialogue.game);
            }
        }
        return !has_failed(findings_, "range.config");
    }

    /// The server answered a miss as it should, and other secrets are found.
    [[nodiscard]] bool is_guessers_crash(const Series& series, const Dialogue& dialogue) const {
        if (dialogue.game->ending != Ending::Crashed || dialogue.tries.empty()) return false;
        const std::string& answer = dialogue.tries.back().answer;
        return (answer == "low" || answer == "high") && has_replied(dialogue, answer) &&
               std::ranges::count(series.games, Ending::Finished, &Game::ending) > 0;
    }

    /// Another secret would have had the same answers, and so the same announcement.
    [[nodiscard]] bool is_unfounded(const Series& series, const Dialogue& dialogue) const {
        return dialogue.announced && !dialogue.secret() && !dialogue.misworded &&
               !has_replied(dialogue, "correct") &&
               std::max(dialogue.open.low + 1, series.low) <
                   std::min(dialogue.open.high - 1, series.high);
    }

    [[nodiscard]] bool has_replied(const Dialogue& dialogue, const std::string& role) const {
        const auto atom = rules_.replies.find(role);
        return atom != rules_.replies.end() && text::has(dialogue.game->replies, atom->second);
    }

    void judge_game(const Series& series, const Dialogue& dialogue) {
        const Game& game = *dialogue.game;
        if (dialogue.misworded) note("transcript.wording", *dialogue.misworded, game);
        if (dialogue.bounds == std::vector{series.high, series.low})
            fail("transcript.wording", "The opening line should give the lower bound first.", game);
        for (const Dialogue::Try& each : dialogue.tries) answers_.insert(each.answer);
        if (!dialogue.tries.empty()) openings_.insert(dialogue.tries[0].guess);
        if (dialogue.tries.size() > 1 && dialogue.tries.back().answer == "correct" &&
            game.ending == Ending::Finished)
            has_won_after_misses_ = true;
        const auto secret = dialogue.secret();
        const higher_lower::Interval& open = dialogue.open;
        if (dialogue.has_fraction) {
            fail("guesser.finds",
                 "The guesser asks about a fraction. Does it use / where it needs div?", game);
        } else if (open.low >= open.high || (secret && !open.admits(*secret)) ||
                   (open.low + 1 == open.high && open.low >= series.low &&
                    open.high <= series.high)) {
            fail("hints", "No one number fits all of the server's answers in this game.", game,
                 clue_to_answers(dialogue));
        } else if (open.high <= series.low || open.low >= series.high ||
                   (secret && (*secret < series.low || *secret > series.high))) {
            fail("secret.range",
                 fmt::format("The secret of this game is outside {} to {}.", series.low,
                             series.high),
                 game, clue_to_stray_secret(series, dialogue));
        } else if (dialogue.has_blank_guess) {
            fail("guesser.finds",
                 "In this game the guesser asks about no number at all. Is its guess nil?", game);
        } else if (is_guessers_crash(series, dialogue)) {
            fail("guesser.finds", "In this game the guesser crashed: " + game.cause, game);
        } else if (game.ending == Ending::Crashed) {
            fail("runs", "This game crashed: " + game.cause, game);
        } else if (game.ending == Ending::Looping) {
            fail("guesser.finds",
                 secret ? fmt::format("When the secret is {}, the guesser never ends.", *secret)
                        : "In this game the guesser never ends.",
                 game, clue_to_loop(dialogue));
        } else if (!dialogue.tries.empty() &&
                   (!dialogue.announced || (secret && dialogue.announced != secret) ||
                    !open.admits(*dialogue.announced))) {
            fail("guesser.finds", "In this game the guesser does not announce the secret.", game,
                 clue_to_announcement(dialogue));
        } else if (is_unfounded(series, dialogue)) {
            fail("guesser.finds",
                 fmt::format("The guesser announces {} without asking, though other numbers fit "
                             "the answers too.",
                             *dialogue.announced),
                 game);
        } else if (const auto most =
                       std::bit_width(static_cast<size_t>(series.high - series.low + 1));
                   std::cmp_greater(dialogue.tries.size(), most)) {
            fail("guesser.halving",
                 fmt::format(
                     "The guesser needed {} guesses. Between {} and {}, {} are always enough.",
                     dialogue.tries.size(), series.low, series.high, most),
                 game);
        }
    }

    /// Answers that are the wrong way round drive the guesser off an end, as a secret out of range
    /// does. But then no miss ever leads to a win, though the secret is at times within the bounds.
    void judge_swapped_answers(const Series& series, const std::vector<Dialogue>& dialogues) {
        const auto runs_low = [&](const Dialogue& each) { return each.open.high <= series.low; };
        const auto runs_high = [&](const Dialogue& each) { return each.open.low >= series.high; };
        std::set<size_t> lengths_of_wins;
        for (const Dialogue& each : dialogues) {
            if (!each.tries.empty() && each.tries.back().answer == "correct")
                lengths_of_wins.insert(each.tries.size());
        }
        const auto low = std::ranges::find_if(dialogues, runs_low);
        const auto high = std::ranges::find_if(dialogues, runs_high);
        const int signs = (low != dialogues.end() ? 1 : 0) + (high != dialogues.end() ? 1 : 0) +
                          static_cast<int>(lengths_of_wins.erase(1));
        if (signs < 2 || !lengths_of_wins.empty()) return;
        fail("hints",
             "The server's answers lead away from the secret, and out of the range. It should say "
             "high when the guess is above the secret.",
             *std::min(low, high)->game);
    }

    void judge_ends(const Series& series, const std::vector<Dialogue>& dialogues) {
        const long long fair = std::ranges::count(series.games, false, &Game::steered);
        // A guesser that searches the wrong half leaves most secrets hidden.
        const bool sees_most =
            2 * std::ranges::count_if(
                    dialogues, [](const Dialogue& each) { return each.secret().has_value(); }) >
            std::ssize(dialogues);
        for (const long long end : {series.low, series.high}) {
            // A guesser that is stuck beside an end has still shown that the secret lies there.
            const bool seen = std::ranges::any_of(dialogues, [&](const Dialogue& each) {
                return each.secret() == end || each.announced == end ||
                       (end == series.low ? each.open.high == end + 1 : each.open.low == end - 1);
            });
            if (seen) continue;
            const std::string message =
                fmt::format("In {} games between {} and {}, the secret was never {}.",
                            dialogues.size(), series.low, series.high, end);
            const HigherLowerGame range{static_cast<int>(series.low),
                                        static_cast<int>(series.high)};
            findings_.try_emplace("secret.range",
                                  sees_most && fair >= higher_lower::games_to_prove_absence(range)
                                      ? failed(message)
                                      : for_review(message));
        }
    }

    void judge_random(const std::vector<Dialogue>& dialogues) {
        size_t repeats = 0;
        for (size_t i = 1; i < dialogues.size() && !dialogues[i].game->steered; ++i) {
            // The application is started again after a game that did not finish.
            if (dialogues[i - 1].game->ending != Ending::Finished) continue;
            if (dialogues[i].secret() != dialogues[i - 1].secret() && i > 1) return;
            repeats += dialogues[i].secret() ? 1 : 0;
        }
        const Game& last = *dialogues[std::min(dialogues.size() - 1, kRepeatsToProveConstant)].game;
        note("secret.random",
             repeats >= kRepeatsToProveConstant
                 ? failed(fmt::format("{} games in a row had the same secret.", repeats + 1))
                 : for_review("Too few games finished to compare their secrets."),
             last);
    }

    void judge_first_games(const std::vector<Dialogue>& dialogues) {
        std::vector<std::optional<long long>> secrets;
        for (const Dialogue& each : dialogues) {
            if (each.game->opens_run) secrets.push_back(each.secret());
        }
        if (secrets.size() <= kRepeatsToProveConstant || !secrets.front() ||
            std::set(secrets.begin(), secrets.end()).size() > 1 ||
            has_failed(findings_, "secret.random"))
            return;
        fail("secret.random",
             fmt::format("I started the application {} times, and its first secret was {} every "
                         "time. Is the seed a constant, or :random never seeded?",
                         secrets.size(), *secrets.front()),
             *dialogues.back().game);
    }

    /// Games follow each other too fast for such secrets to vary as they do for a person.
    void doubt_clock() {
        for (const std::string rule : {"secret.random", "secret.range"}) {
            // A secret outside the range comes with the game that shows it.
            if (!has_failed(findings_, rule) ||
                (rule == "secret.range" && !findings_[rule].screen.empty()))
                continue;
            findings_[rule].status = Status::Review;
            findings_[rule].message +=
                " It may come from the clock, which barely moves in my games.";
        }
    }

    void judge_server() {
        using Server = Record::Server;
        if (record_.server == Server::Dead)
            findings_["server.supervised"] =
                failed("I killed the server, and it was not started again.");
        if (record_.server == Server::Absent)
            findings_["server.supervised"] =
                failed("The application starts no OTP server of yours.");
        if (record_.server == Server::Untried)
            findings_["server.supervised"] = for_review("I could not try killing the server.");
        std::set<std::string> replies;
        for (const auto& series : record_.series) {
            for (const Game& game : series.games)
                replies.insert(game.replies.begin(), game.replies.end());
        }
        text::Strings missing;
        for (const auto& [role, atom] : rules_.replies) {
            if (answers_.contains(role) && !replies.contains(atom)) missing.push_back(":" + atom);
        }
        if (missing.empty()) return;
        findings_["server.replies"] =
            failed("The server never replied " + text::listed(missing, "or") + ".");
        if (record_.server == Server::Absent)
            excuse(findings_, "server.replies", {"server.supervised"});
        // Other replies, which the guesser acts on, are a mistake of their own.
        if (!has_won_after_misses_) {
            excuse(findings_, "server.replies", {"secret.random", "hints", "guesser.finds"});
        } else if (replies.contains(rules_.replies.at("correct"))) {
            excuse(findings_, "server.replies", {"hints"});  // They show the wrong side's word.
        }
    }

    const Record& record_;
    const Spec& spec_;
    const SelfPlayGame& rules_;
    Findings findings_;
    bool has_won_after_misses_ = false;
    std::set<long long> openings_;
    std::set<std::string> answers_;  ///< The kinds of answer that play called for.
};

}  // namespace

Findings judge(const Record& record, const Spec& spec) { return Referee(record, spec).judge(); }

}  // namespace labgrade::games::self_play
