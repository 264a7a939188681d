#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "text/phrase_book.h"

namespace labgrade::games::higher_lower {

/// Where a guess lies beside the secret.
enum class Miss { Unknown, Low, High };

constexpr Miss opposite(Miss miss) {
    if (miss == Miss::Unknown) return miss;
    return miss == Miss::Low ? Miss::High : Miss::Low;
}

/// What the words of a hint say.
struct Said {
    Miss miss = Miss::Unknown;
    bool firm = false;      ///< Unlike a bare "Higher", it can be read in only one way.
    bool conflict = false;  ///< It firmly says both.
};

/// Reads one clause, given as a shape.
Said read_hint_clause(const std::string& clause, const text::PhraseBook& phrases);

/// A reply to a guess so near an end of the range that it is almost surely on that side.
struct Sample {
    long long guess = 0;
    Miss truth = Miss::Unknown;
    std::string reply;
    int game = 0;  ///< Samples of one game share a secret.
};

/// Tells the replies to low guesses from those to high ones. It learns from samples what differs
/// between the two, so that play goes on when the words are unknown, or are the wrong way round.
class HintReader {
  public:
    enum class Basis {
        Words,
        SwappedWords,
        OneSided,      ///< Low and high guesses get the same hint, as they would if the secret lay
                       ///< at an end of the range or beyond it.
        Bounds,        ///< No words, but the range in the prompt narrows.
        UnknownWords,  ///< The replies differ, in words that the phrase book lacks.
        Nothing,       ///< Low and high guesses get the same reply.
    };

    explicit HintReader(const text::PhraseBook& phrases) : phrases_(&phrases) {}

    /// `prompt` is the shape of what asked for the first guess.
    void learn(const std::vector<Sample>& samples, const std::string& prompt);

    [[nodiscard]] Basis basis() const { return basis_; }

    /// By the words alone. Of a table of all guesses so far, it reads the row of this one.
    [[nodiscard]] Said said(const std::string& reply, long long guess) const;

    /// What the program means by this reply.
    [[nodiscard]] Miss meant(const std::string& reply, long long guess) const;

    /// Whether a number follows the guess after misses on this side alone, as a bound does.
    [[nodiscard]] bool moves_a_bound(Miss side) const { return bound_places_.contains(side); }

    /// Whether this clause is printed whatever the guess, as a prompt is.
    [[nodiscard]] bool is_constant(const std::string& clause) const {
        return constant_.contains(clause);
    }

  private:
    void learn_clauses(const std::vector<Sample>& samples, const std::string& prompt);
    bool learn_words(const std::vector<Sample>& samples);
    [[nodiscard]] bool fit_stray_secrets(const std::vector<Sample>& samples) const;
    void learn_marks(const std::vector<Sample>& samples);
    void keep_marks_of_unread(const std::vector<Sample>& samples);
    bool learn_bounds(const std::vector<Sample>& samples);
    [[nodiscard]] Said read_clause(const std::string& clause) const;
    [[nodiscard]] text::Strings pointing_clauses(const std::string& reply) const;
    [[nodiscard]] Said read(const std::string& reply) const;
    [[nodiscard]] Miss by_marks(const std::string& reply) const;
    [[nodiscard]] std::vector<long long> steady_numbers(const std::string& reply) const;
    [[nodiscard]] Miss by_bounds(const std::string& reply, long long guess) const;

    const text::PhraseBook* phrases_;
    Basis basis_ = Basis::Nothing;
    std::set<std::string> constant_;
    std::set<std::string> usual_hints_;  ///< Clauses that were seen to tell the side of a miss.
    std::map<std::string, Miss> marks_;  ///< Words, pairs, symbols and lines seen on one side only.
    std::map<Miss, size_t> bound_places_;  ///< Among the steady numbers, from the end.
    std::set<std::string> list_lines_;     ///< The words of lines that list the guesses so far.
    mutable std::map<std::string, Said> said_by_clause_;
};

}  // namespace labgrade::games::higher_lower
