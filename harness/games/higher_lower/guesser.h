#pragma once

#include <functional>
#include <map>
#include <set>

#include "games/dialogue/interludes.h"
#include "games/dialogue/winner.h"
#include "games/higher_lower/record.h"

namespace labgrade::games::higher_lower {

/// How one game is to be played.
struct Plan {
    enum class Kind {
        Win,        ///< Halve the range.
        CrawlUp,    ///< Lose, by guessing from the bottom up.
        CrawlDown,  ///< Lose, by guessing from the top down.
    };

    Kind kind = Kind::Win;
    int win_on = 0;                  ///< Once the secret is certain, miss it until this guess.
    std::vector<long long> opening;  ///< Guesses to make first.
    Steer steer;
    std::optional<long long> aimed_secret;  ///< What `steer` gives with the usual formulas.
    bool tries_last_secret = false;  ///< Open with the secret of the game before, if it is known.
};

/// Guesses that close in on a known secret from both sides, and never hit it.
std::vector<long long> near_misses(long long secret, int count, const HigherLowerGame& game);

/// Games that are lost by near misses, of which the last few are all low, or all high.
std::vector<Plan> narrow_losses(long long secret, const HigherLowerGame& game);

/// A loss that keeps near the ends of the range, so that the hints leave much open on both sides.
Plan wide_loss(const HigherLowerGame& game);

/// Lost games that between them miss a known secret by each distance at which hints tend to change.
std::vector<Plan> far_misses(long long secret, const HigherLowerGame& game);

/// Lost games that start at `end`, and between them guess all over the range.
std::vector<Plan> spread_guesses(long long end, const HigherLowerGame& game);

long long next_guess(const Round& so_far, const Plan& plan, const HigherLowerGame& game);

/// Plays single games, once it has learnt how this program asks and hints.
class Guesser {
  public:
    Guesser(Table& table, Record& record);

    /// Whether the program is asking for a guess. If its words do not say, guesses are tried.
    bool probe(Session& session);

    /// Whether it reads like a request for a guess, for programs that fail the probe by crashing.
    [[nodiscard]] bool sounds_like_game(const Session& session) const;

    /// Whether guesses get hints, if only ever one and the same, as when the secret is always 1.
    bool keeps_hinting(Session& session);

    /// Whether guesses all over the range get one hint. Only a game does that, so no other way in
    /// need be sought.
    bool gives_one_hint(Session& session);

    /// Whether a low and a high guess get their hints, in a game that either of them ends.
    bool hints_once(Session& session);

    /// For a game that any first guess wins.
    bool wins_at_once(Session& session);

    /// Whether guesses are at least counted, in a game that gives no hints.
    bool counts_guesses(Session& session);

    void learn_first_prompt(const Session& session);

    /// A prompt that is new is tried with both ends of the range.
    bool at_first_prompt(Session& session);

    /// Guesses at both ends of the range in one more game. Returns whether that is enough to go by.
    bool calibrate(Session& session);

    Round play(Session& session, const Plan& plan);

  private:
    [[nodiscard]] bool has_prompt_wording(const std::string& reply) const;
    [[nodiscard]] Announcement result_in(const std::string& reply) const;
    [[nodiscard]] bool announces_result(const Guess& guess) const;
    [[nodiscard]] bool tells_of_loss(const std::string& reply) const;
    [[nodiscard]] bool has_familiar_prompt(const std::string& reply) const;
    bool see_result(Session& session) const;
    bool runs_past_question(Session& session);
    bool asks_again(Session& session, const Round& round);
    bool is_guess_with_options(Session& session, const Round& round);
    /// Makes a guess, lets `is_taken` look at its hint and at the session, and takes it back.
    bool try_guess(Session& session, const std::function<bool(Miss)>& is_taken) const;
    bool takes_guess(Session& session);
    bool answers_guess(Session& session);
    bool hints_at_both_ends(Session& session);
    [[nodiscard]] Stage stage_after(const Guess& guess, size_t earlier_guesses) const;
    std::string make_guess(Session& session, long long value, size_t earlier_guesses);
    std::vector<Sample> sample(Session& session, const std::vector<long long>& guesses);
    std::vector<Sample> sample_sides_apart(Session& session, std::vector<long long> guesses);

    Table& table_;
    Record& record_;
    const HigherLowerGame& game_;
    const text::PhraseBook& phrases_;
    Interludes interludes_;
    std::set<std::string> first_prompts_;
    std::set<std::string> prompts_;
    std::set<std::string> closing_questions_;  ///< Those that have followed the end of a game.
    std::set<std::string> extra_prompts_;      ///< Those that take a guess beyond the limit.
    std::set<std::string> tried_first_prompts_;
    std::map<std::string, bool> tried_prompts_;     ///< Whether each turned out to take a guess.
    std::map<std::string, bool> tried_menus_;       ///< The same.
    std::map<std::string, bool> tried_after_loss_;  ///< The same.
    std::map<std::string, bool> tried_offers_;      ///< Whether each was left with no answer read.
    std::vector<Sample> samples_;
    bool counts_down_ = false;
    int calibrations_ = 0;
    int hung_calibrations_ = 0;
    int trials_after_limit_ = 0;
    long long inset_ = 1;
};

}  // namespace labgrade::games::higher_lower
