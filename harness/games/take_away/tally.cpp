// Reads a closing score, whose labels may stand before or after their numbers.

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "games/take_away/referee.h"

namespace labgrade::games::take_away {
namespace {

struct Votes {
    int right = 0;
    int wrong = 0;
};

/// As the 1 does in "Won by Player 1: 3".
bool labels_last_number(const text::Tokens& line, size_t at) {
    return at + 3 == line.size() && line[at + 1].text == ":" &&
           line[at + 1].begin == line[at].end && line.back().is_number() &&
           line.back().begin > line[at + 1].end;
}

class TallyLine {
  public:
    TallyLine(const text::Tokens& tokens, const WinnerReader& sides,
              const text::PhraseBook& phrases, bool speaker_is_human, bool is_under_losses)
        : sides_(sides),
          phrases_(phrases),
          speaker_is_human_(speaker_is_human),
          names_mean_wins_(!is_under_losses && !phrases.has("fatal_move", text::shape(tokens))) {
        gaps_.emplace_back();
        for (size_t i = 0; i < tokens.size(); ++i) {
            const bool names_side = tokens[i].is_number() && i > 0 &&
                                    phrases.lists("numbered_side", tokens[i - 1].text) &&
                                    (sides.side_of("player2") || labels_last_number(tokens, i)) &&
                                    (tokens[i].value == 1 || tokens[i].value == 2);
            if (names_side) {
                gaps_.back().back() = "player" + std::to_string(tokens[i].value);
            } else if (tokens[i].is_number()) {
                values.push_back(std::abs(tokens[i].value));
                gaps_.emplace_back();
            } else if (tokens[i].is_word()) {
                gaps_.back().push_back(tokens[i].text);
            }
        }
    }

    /// Whose wins each number counts, if labels stand on this side of their numbers.
    [[nodiscard]] std::vector<std::optional<Side>> owners(bool labels_follow) const {
        std::vector<std::optional<Side>> result;
        Side subject = Side::Human;
        if (labels_follow) read_label(gaps_.front(), subject, false);
        for (size_t i = 0; i < values.size(); ++i) {
            result.push_back(
                read_label(gaps_[i + (labels_follow ? 1 : 0)], subject, labels_follow));
        }
        return result;
    }

    /// As `owners`, for labels on both sides of a score: "You 3 - 2 Computer".
    [[nodiscard]] std::vector<std::optional<Side>> outer_owners() const {
        if (values.size() != 2 || !gaps_[1].empty()) return {};
        Side left = Side::Human;
        Side right = Side::Human;
        return {read_label(gaps_[0], left, false), read_label(gaps_[2], right, true)};
    }

    /// As `owners`, for two labels before a score: "Wins/losses: 3/2", "You vs computer: 3-2".
    [[nodiscard]] std::vector<std::optional<Side>> paired_owners() const {
        text::Strings words = gaps_.front();
        std::erase_if(words, [&](auto& word) { return phrases_.lists("versus", word); });
        if (values.size() != 2 || words.size() < 2 || !gaps_[1].empty()) return {};
        const std::string& first = words.rbegin()[1];
        if (sides_.side_of(first).has_value() != sides_.side_of(words.back()).has_value())
            return {};
        Side subject = Side::Human;
        read_label({words.begin(), words.end() - 2}, subject, false);
        const auto left = read_label({first}, subject, false);
        const auto right = read_label({words.back()}, subject, false);
        if (!left || right != other(*left)) return {};
        return {left, right};
    }

    std::vector<long long> values;

  private:
    /// As in "W 3  L 2".
    [[nodiscard]] bool is_initial(const char* set, const std::string& word) const {
        return word.size() == 1 && phrases_.written(set).front().starts_with(word);
    }

    /// The subject carries over, as in "you won 3 and lost 2".
    std::optional<Side> read_label(const text::Strings& words, Side& subject,
                                   bool first_counts) const {
        bool named = false;
        std::optional<bool> wins;
        for (size_t i = 0; i < words.size(); ++i) {
            const std::string& word = words[i];
            if (const auto side = sides_.side_told_of(words, i);
                side && !(named && (first_counts || wins))) {
                subject =
                    speaker_is_human_ && phrases_.lists("speaker", word) ? Side::Human : *side;
                named = true;
            }
            const bool says_wins = phrases_.lists("wins", word) || is_initial("wins", word);
            if (says_wins || phrases_.lists("loses", word) || is_initial("loses", word)) {
                const bool is_passive =
                    i > 0 && phrases_.lists("beaten", words[i - 1] + " " + word);
                // The "no" of "No wins: 3" is short for "number".
                const bool is_negated = i > 0 && phrases_.lists("negation", words[i - 1]) &&
                                        !phrases_.lists("no", words[i - 1]);
                wins = (says_wins && !is_passive) != is_negated;
                if (first_counts) break;
            }
        }
        if (!wins && !(named && names_mean_wins_)) return std::nullopt;
        return wins.value_or(true) ? subject : other(subject);
    }

    const WinnerReader& sides_;
    const text::PhraseBook& phrases_;
    bool speaker_is_human_;
    bool names_mean_wins_;             ///< As they do in "You 3, Computer 2".
    std::vector<text::Strings> gaps_;  ///< The words before, between and after the numbers.
};

/// Leaves out a list of the games or moves so far, whose numbers meet the score's by chance.
std::vector<text::Tokens> without_history(const std::vector<text::Tokens>& lines) {
    constexpr size_t kLongestScore = 3;
    std::multiset<std::string> shapes;
    for (const text::Tokens& line : lines) shapes.insert(text::shape(line));
    std::vector<text::Tokens> kept;
    for (size_t i = 0; i < lines.size(); ++i) {
        const std::string shape = text::shape(lines[i]);
        // A score that is counted up on one line ends at its value.
        const bool ends_count = shape.ends_with("# ") && text::numbers(lines[i]).size() == 1 &&
                                (i + 1 == lines.size() || text::shape(lines[i + 1]) != shape) &&
                                i > 0 && text::shape(lines[i - 1]) == shape;
        if (shapes.count(shape) <= kLongestScore || ends_count) kept.push_back(lines[i]);
    }
    return kept;
}

/// Puts the headings of a table before the numbers that stand under them.
std::vector<text::Tokens> with_headings_in_line(std::vector<text::Tokens> lines) {
    text::Tokens above;
    bool is_under_label = false;
    for (text::Tokens& line : lines) {
        text::Tokens cells = line;
        std::erase_if(cells, std::mem_fn(&text::Token::is_symbol));
        if (cells.empty()) continue;
        if (cells.size() == above.size() && std::ranges::all_of(above, &text::Token::is_word) &&
            std::ranges::all_of(cells, &text::Token::is_number)) {
            line.clear();
            for (size_t i = 0; i < cells.size(); ++i) line.insert(line.end(), {above[i], cells[i]});
        }
        const bool is_label = line.back().text == ":" && text::numbers(line).empty();
        if (is_under_label && line.size() == 1 && line.front().is_number())
            line.insert(line.begin(), above.begin(), above.end());
        is_under_label = is_label;
        above = std::move(cells);
    }
    return lines;
}

/// As in "You won 2 of 5 games", or "You lost 3 of 5", which leave the other count to the reader.
bool tells_one_count_of_total(const std::string& text, const std::vector<long long>& values,
                              int wins, int losses, const text::PhraseBook& phrases) {
    if (std::ranges::count(values, wins + losses) == 0) return false;
    if (!phrases.has("loses", text::shape(text::tokenize(text))))
        return wins > 0 && std::ranges::count(values, wins) > 0;
    return std::ranges::any_of(text::tokenize_lines(text), [&](const text::Tokens& line) {
        const std::string words = text::shape(line);
        return text::numbers(line) == std::vector<long long>{losses, wins + losses} &&
               phrases.has("loses", words) &&
               !phrases.has("wins", words.substr(0, words.rfind('#'))) &&
               !phrases.has("computer", words);
    });
}

Status read_score(const std::string& text, int wins, int losses, const WinnerReader& sides,
                  const text::PhraseBook& phrases) {
    const bool speaker_is_human = phrases.has("computer", text::shape(text::tokenize(text)));
    std::vector<long long> values;
    std::array<Votes, 4> votes{};
    bool is_under_losses = false;
    for (const text::Tokens& tokens :
         with_headings_in_line(without_history(text::tokenize_lines(text)))) {
        is_under_losses =
            is_under_losses || phrases.lists("losses_heading", text::trim(text::shape(tokens)));
        const TallyLine line(phrases.with_number_words(phrases.respelt(tokens)), sides, phrases,
                             speaker_is_human, is_under_losses);
        values.insert(values.end(), line.values.begin(), line.values.end());
        const std::array readings{line.owners(false), line.owners(true), line.outer_owners(),
                                  line.paired_owners()};
        for (size_t way = 0; way < readings.size(); ++way) {
            const auto& owners = readings.at(way);
            for (size_t i = 0; i < owners.size(); ++i) {
                if (!owners[i] || wins == losses ||
                    (line.values[i] != wins && line.values[i] != losses))
                    continue;
                Votes& tally = votes.at(way);
                ++((line.values[i] == wins) == (owners[i] == Side::Human) ? tally.right
                                                                          : tally.wrong);
            }
        }
    }
    const auto shows = [&](int count) {
        return count == 0 || std::ranges::count(values, count) > 0;
    };
    if (!shows(wins) || !shows(losses)) {
        return tells_one_count_of_total(text, values, wins, losses, phrases) ? Status::Review
                                                                             : Status::Fail;
    }
    const bool swapped =
        std::ranges::any_of(votes, [](Votes each) { return each.wrong >= 2 && each.right == 0; }) &&
        std::ranges::none_of(votes, [](Votes each) { return each.right >= 2 && each.wrong == 0; });
    return swapped ? Status::Fail : Status::Pass;
}

}  // namespace

Status read_tally(const std::string& text, int wins, int losses, const WinnerReader& sides,
                  const text::PhraseBook& phrases) {
    const Status status = read_score(text, wins, losses, sides, phrases);
    if (status != Status::Fail) return status;
    // A replay by recursion prints the score once for each game, which looks like a history.
    text::Strings distinct;
    text::add_new(distinct, text::split(text, '\n'));
    const std::string once = text::join(distinct, "\n");
    return once == text ? status : read_score(once, wins, losses, sides, phrases);
}

}  // namespace labgrade::games::take_away
