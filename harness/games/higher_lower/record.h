#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "games/dialogue/navigator.h"
#include "games/higher_lower/hints.h"

/// Guess-the-number games, in which the program hides a secret.
namespace labgrade::games::higher_lower {

/// What the hints so far leave open: the secret is above `low` and below `high`.
struct Interval {
    long long low = std::numeric_limits<int>::min();
    long long high = std::numeric_limits<int>::max();

    [[nodiscard]] bool admits(long long value) const { return value > low && value < high; }
    void narrow(long long guess, Miss miss) {
        if (miss == Miss::Low) low = std::max(low, guess);
        if (miss == Miss::High) high = std::min(high, guess);
    }
};

struct Guess {
    long long value = 0;
    std::string reply;
    Miss meant = Miss::Unknown;
    bool wasted = false;  ///< Earlier hints, or the range, had ruled it out.
    Scene scene;          ///< From its prompt to its reply.
};

/// Beginners often draw the secret on a line of its own at each of these.
enum class Origin { Start, AfterWin, AfterLoss };

struct Round {
    enum class Stop {
        Over,
        GoesOn,    ///< It announced a result, and asked for more guesses at the same secret.
        Restarts,  ///< It announced a result, and began another game unasked.
        Endless,
        Fault,
    };

    std::string first_prompt;
    std::vector<Guess> guesses;
    Interval open;  ///< By the replies to all but the guess that ended it.
    Stop stop = Stop::Over;
    bool meant_to_lose = false;
    bool steered = false;
    int number = 0;  ///< Within its run, from 0.
    Origin origin = Origin::Start;
    Scene scene;

    [[nodiscard]] const Guess& last() const { return guesses.back(); }
    /// Such games have one secret for each seed.
    [[nodiscard]] bool is_unsteered_first() const { return number == 0 && !steered; }
    [[nodiscard]] bool has_result() const { return stop != Stop::Endless && stop != Stop::Fault; }
    [[nodiscard]] std::uint32_t seed() const { return scene.transcript->recording.seed; }
};

/// A first game that one draw ended before any guess, as when the secret is what the variable for
/// the guess starts at.
struct UnplayedGame {
    Scene scene;
    std::optional<long long> secret;  ///< If steering is seen to give the secrets that it aims at.
};

/// All that the player saw.
struct Record {
    explicit Record(const text::PhraseBook& phrases) : hints(phrases) {}

    HintReader hints;
    std::vector<UnplayedGame> unplayed;
    Scene entrance;  ///< From the start to the first guess, or to where the way was lost.
    bool found_game = false;
    bool repeatable = true;
    bool steerable = false;  ///< Steering gave the secrets that it aimed at.
    std::optional<Scene> calibration;
    std::vector<Round> rounds;
    std::vector<Journey> again;
    std::vector<Journey> quits;
    std::vector<Scene> faults;
};

/// What a reply has of the prescribed request for a guess.
struct Prompt {
    bool is_worded = false;
    std::optional<long long> guesses_left;
};

Prompt prescribed_prompt(const std::string& reply, const Spec& spec);

/// Whether a reply has the prescribed words of a win, other than in "You guessed it wrong".
bool has_win_wording(const std::string& reply, const Spec& spec);

/// The secret, if the hints leave one number or the game was won before its last guess.
std::optional<long long> evident_secret(const Round& round, const HigherLowerGame& game);

/// The places at which a program may forget to draw a new secret.
enum class Sequel { AfterWin, AfterLoss, SecondGame, LaterGame };

constexpr std::array<std::pair<Sequel, const char*>, 4> kSequels{
    {{Sequel::AfterWin, "a win"},
     {Sequel::AfterLoss, "a loss"},
     {Sequel::SecondGame, "the first game"},
     {Sequel::LaterGame, "the second game or a later one"}}};

/// `number` is the game's place in its run, from 0.
constexpr std::array<Sequel, 2> sequels(bool follows_win, int number) {
    return {follows_win ? Sequel::AfterWin : Sequel::AfterLoss,
            number == 1 ? Sequel::SecondGame : Sequel::LaterGame};
}

/// How many unsteered games it takes to say that an end of the range never occurs.
long long games_to_prove_absence(const HigherLowerGame& game);

/// How many equal secrets it takes to say that they do not vary.
size_t runs_to_prove_constant(const HigherLowerGame& game);

struct Steering {
    std::uint32_t value = 0;
    std::optional<long long> index;  ///< Of the secret that the usual formulas make of it.
};

/// Values for a program's random draws that bring out the ends of the range, what lies just past
/// them, and `spread` secrets between, whether the program scales a draw or takes its remainder.
std::vector<Steering> steerings(long long size, long long spread, Dice& dice);

}  // namespace labgrade::games::higher_lower
