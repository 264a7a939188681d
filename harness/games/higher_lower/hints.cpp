#include "games/higher_lower/hints.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "games/dialogue/winner.h"
#include "text/search.h"

namespace labgrade::games::higher_lower {
namespace {

/// The share of each side's samples in which something was seen.
struct Shares {
    double low = 0;
    double high = 0;
};

template <class Key, class Extract>
std::map<Key, Shares> shares_of(const std::vector<Sample>& samples, Extract extract) {
    const auto lows = std::ranges::count(samples, Miss::Low, &Sample::truth);
    const auto highs = std::ssize(samples) - lows;
    std::map<Key, Shares> shares;
    for (const Sample& sample : samples) {
        const bool low = sample.truth == Miss::Low;
        for (const Key& key : std::set<Key>(extract(sample))) {
            (low ? shares[key].low : shares[key].high) +=
                1.0 / static_cast<double>(low ? lows : highs);
        }
    }
    return shares;
}

/// The side that it belongs to, allowing for a run whose secret lay beyond the samples.
Miss side_of(Shares shares) {
    if (std::abs(shares.low - shares.high) < 0.45) return Miss::Unknown;
    return shares.low > shares.high ? Miss::Low : Miss::High;
}

std::set<std::string> marks_in(const std::string& reply) {
    std::set<std::string> marks;
    std::string previous;
    for (const text::Tokens& tokens : text::tokenize_lines(reply)) {
        std::string line;
        for (const text::Token& token : tokens) {
            const std::string mark = token.is_number() ? "#" : token.text;
            marks.insert({mark, text::join({previous, mark}, " ")});
            previous = mark;
            line += " " + mark;
        }
        marks.insert(line);
        // A pointer under a scale differs only in its column.
        if (tokens.size() == 1 && tokens.front().is_symbol())
            marks.insert(line + std::to_string(tokens.front().begin));
    }
    return marks;
}

std::string words_of(const text::Tokens& line) {
    std::string words;
    for (const text::Token& token : line) words += token.is_word() ? token.text + " " : "";
    return words;
}

/// The words of the lines that are seen with four different counts of numbers.
std::set<std::string> lines_that_grow(const std::vector<Sample>& samples) {
    std::map<std::string, std::set<size_t>> counts;
    std::set<std::string> growing;
    for (const Sample& sample : samples) {
        for (const text::Tokens& line : text::tokenize_lines(sample.reply)) {
            std::set<size_t>& seen = counts[words_of(line)];
            seen.insert(text::numbers(line).size());
            if (seen.size() > 3) growing.insert(words_of(line));
        }
    }
    return growing;
}

/// As "type it below" does, and "it is below mine" does not.
bool points_on_screen(const std::string& clause, const text::PhraseBook& phrases) {
    const auto place = phrases.last("on_screen", clause);
    return place && place->end + 1 == clause.size() &&
           !phrases.has("the_guess", clause.substr(0, place->begin + 1)) &&
           !phrases.has("the_secret", clause);
}

/// With no newline after it, a hint runs into the prompt: "too highGuess again".
std::string with_run_on_lines_parted(const std::string& reply) {
    return text::rewrite(reply, "([a-z])([A-Z][a-z])", "\\1\n\\2");
}

}  // namespace

void HintReader::learn(const std::vector<Sample>& samples, const std::string& prompt) {
    *this = HintReader(*phrases_);
    learn_clauses(samples, prompt);
    learn_marks(samples);
    bool has_bounds = learn_bounds(samples);
    if (!has_bounds) {
        // A list of the guesses so far moves every number before it.
        list_lines_ = lines_that_grow(samples);
        has_bounds = !list_lines_.empty() && learn_bounds(samples);
    }
    if (learn_words(samples)) {
        keep_marks_of_unread(samples);
    } else if (has_bounds) {
        basis_ = Basis::Bounds;
    } else if (!marks_.empty()) {
        basis_ = Basis::UnknownWords;
    } else {
        // With no other hint, a "Lower" after every guess is one, and no part of the prompt.
        std::erase_if(constant_, [&](const std::string& clause) {
            return read_clause(clause).miss != Miss::Unknown && !text::contains(prompt, clause) &&
                   !points_on_screen(clause, *phrases_);
        });
        learn_words(samples);
    }
}

void HintReader::learn_clauses(const std::vector<Sample>& samples, const std::string& prompt) {
    const auto shares = shares_of<std::string>(samples, [&](const Sample& sample) {
        const text::Strings clauses = clause_shapes(sample.reply, *phrases_);
        return std::set<std::string>(clauses.begin(), clauses.end());
    });
    const auto has_own_hint = [&](Miss side) {
        return std::ranges::any_of(shares, [&](const auto& each) {
            return side_of(each.second) == side && read_clause(each.first).miss == side;
        });
    };
    const bool hints_both_sides = has_own_hint(Miss::Low) && has_own_hint(Miss::High);
    for (const auto& [clause, share] : shares) {
        // "Too high" for every guess is a wrong hint, or a secret out of range; it is no prompt.
        // But beside true hints, "type another below" is one.
        if (share.low > 0.7 && share.high > 0.7 &&
            (text::contains(prompt, clause) ||
             (hints_both_sides && points_on_screen(clause, *phrases_)) ||
             !read_hint_clause(clause, *phrases_).firm)) {
            // "9 guesses left" will come down to "1 guess left".
            constant_.insert({clause, text::rewrite(clause, R"((# \w+)s )", "\\1 "),
                              text::rewrite(clause, R"((# \w+)es )", "\\1 "),
                              text::rewrite(clause, R"((# \w+)ies )", "\\1y ")});
        }
        if (side_of(share) != Miss::Unknown && read_clause(clause).miss != Miss::Unknown)
            usual_hints_.insert(clause);
    }
    // Beside a clause that follows every miss on its side, one that follows some may be chance.
    const auto is_sure = [&](const std::string& clause) {
        return std::abs(shares.at(clause).low - shares.at(clause).high) > 0.9;
    };
    std::set<Miss> sure_sides;
    for (const std::string& clause : usual_hints_) {
        if (is_sure(clause)) sure_sides.insert(side_of(shares.at(clause)));
    }
    std::erase_if(usual_hints_, [&](const std::string& clause) {
        return !is_sure(clause) && sure_sides.contains(side_of(shares.at(clause)));
    });
    // One that ever stands alone is a hint too, even if a missing `else` prints it for both sides.
    for (const Sample& sample : samples) {
        if (const text::Strings clauses = pointing_clauses(sample.reply); clauses.size() == 1)
            usual_hints_.insert(clauses.front());
    }
}

bool HintReader::learn_words(const std::vector<Sample>& samples) {
    const auto shares = shares_of<Miss>(samples, [&](const Sample& sample) {
        return std::set{said(sample.reply, sample.guess).miss};
    });
    const auto share = [&](Miss miss) {
        return shares.contains(miss) ? shares.at(miss) : Shares{};
    };
    const double right = share(Miss::Low).low + share(Miss::High).high;
    const double wrong = share(Miss::Low).high + share(Miss::High).low;
    if (std::abs(right - wrong) < 0.45) {
        const auto always = [&](Miss miss) {
            return share(miss).low > 0.9 && share(miss).high > 0.9;
        };
        // Replies that differ by side, and read alike only vaguely or both ways, are misread.
        const auto is_vague = [&](const Sample& each) {
            return !said(each.reply, each.guess).firm;
        };
        const auto says_both = [&](const Sample& each) {
            return said(each.reply, each.guess).conflict;
        };
        const bool misread = !marks_.empty() && (std::ranges::any_of(samples, is_vague) ||
                                                 std::ranges::all_of(samples, says_both));
        if ((always(Miss::Low) || always(Miss::High) || fit_stray_secrets(samples)) && !misread)
            basis_ = Basis::OneSided;
        return basis_ == Basis::OneSided;
    }
    basis_ = right > wrong ? Basis::Words : Basis::SwappedWords;
    return true;
}

/// Whether each game's hints are all true, or all alike, as those of a secret out of range are.
bool HintReader::fit_stray_secrets(const std::vector<Sample>& samples) const {
    std::map<int, std::set<Miss>> hints;
    std::set<int> with_false_hints;
    for (const Sample& sample : samples) {
        const Said words = said(sample.reply, sample.guess);
        if (words.miss == Miss::Unknown || words.conflict) return false;
        hints[sample.game].insert(words.miss);
        if (words.miss != sample.truth) with_false_hints.insert(sample.game);
    }
    return std::ranges::all_of(with_false_hints, [&](int game) { return hints[game].size() == 1; });
}

void HintReader::learn_marks(const std::vector<Sample>& samples) {
    const auto shares =
        shares_of<std::string>(samples, [](auto& sample) { return marks_in(sample.reply); });
    for (const auto& [mark, share] : shares) {
        if (side_of(share) != Miss::Unknown) marks_[mark] = side_of(share);
    }
}

void HintReader::keep_marks_of_unread(const std::vector<Sample>& samples) {
    std::set<std::string> unread;
    for (const Sample& sample : samples) {
        if (said(sample.reply, sample.guess).miss == Miss::Unknown)
            unread.merge(marks_in(sample.reply));
    }
    // The "that" of "That falls short" says nothing of "That goes past it".
    std::erase_if(marks_, [&](const auto& mark) {
        return !unread.contains(mark.first) && text::search(mark.first, R"(\pL)");
    });
}

bool HintReader::learn_bounds(const std::vector<Sample>& samples) {
    bound_places_.clear();
    // A bound follows the guess: it is the guess, or the next number inwards.
    const auto shares = shares_of<size_t>(samples, [&](const Sample& sample) {
        std::set<size_t> places;
        const std::vector<long long> values = steady_numbers(sample.reply);
        const long long inwards = sample.guess + (sample.truth == Miss::Low ? 1 : -1);
        for (size_t i = 0; i < values.size(); ++i) {
            if (values[i] == sample.guess || values[i] == inwards) places.insert(values.size() - i);
        }
        return places;
    });
    // A count of guesses keeps near the lowest ones for a while, so the steadiest place is taken.
    std::map<Miss, double> best{{Miss::Low, 0.7}, {Miss::High, 0.7}};
    for (const auto& [place, share] : shares) {
        const Miss side = side_of(share);
        const double steadiness = std::max(share.low, share.high);
        if (side == Miss::Unknown || steadiness < best[side]) continue;
        best[side] = steadiness;
        bound_places_[side] = place;
    }
    if (bound_places_.size() < 2) return false;
    // The upper bound may be named first. A range that narrows the wrong way still rises.
    return bound_places_[Miss::Low] > bound_places_[Miss::High] ||
           std::ranges::all_of(samples, [&](const Sample& sample) {
               const auto values = steady_numbers(sample.reply);
               return values.size() >= bound_places_[Miss::High] &&
                      values[values.size() - bound_places_[Miss::Low]] <
                          values[values.size() - bound_places_[Miss::High]];
           });
}

Said HintReader::said(const std::string& reply, long long guess) const {
    Said result = read(reply);
    if (result.miss == Miss::Unknown) result = read(with_run_on_lines_parted(reply));
    // In "above 50 (5 points off)", the aside would pass for what is compared.
    if (result.miss == Miss::Unknown && !result.conflict)
        result = read(text::rewrite(reply, R"([(\[])", ","));
    if (!result.conflict && result.miss != Miss::Unknown) return result;
    // A line that points both ways, beside one that does not, sorts the guesses so far.
    text::Strings lines = text::split(reply, '\n');
    std::erase_if(lines, [&](const std::string& line) { return read(line).conflict; });
    if (const Said rest = read(text::join(lines, "\n")); rest.miss != Miss::Unknown) result = rest;
    // A line that lists many guesses is the least likely to be about this one.
    size_t fewest = SIZE_MAX;
    for (const std::string& line : lines) {
        const Said own = read(line);
        const std::vector<long long> values = text::numbers(text::tokenize(line));
        if (own.miss == Miss::Unknown || std::ranges::count(values, guess) == 0 ||
            values.size() > fewest)
            continue;
        result = own;
        fewest = values.size();
    }
    return result;
}

Said HintReader::read_clause(const std::string& clause) const {
    const auto [known, is_new] = said_by_clause_.try_emplace(clause);
    if (is_new) known->second = read_hint_clause(clause, *phrases_);
    return known->second;
}

text::Strings HintReader::pointing_clauses(const std::string& reply) const {
    text::Strings clauses = clause_shapes(reply, *phrases_);
    std::erase_if(clauses, [&](const std::string& clause) {
        return constant_.contains(clause) || read_clause(clause).miss == Miss::Unknown;
    });
    return clauses;
}

Said HintReader::read(const std::string& reply) const {
    text::Strings clauses = pointing_clauses(reply);
    // Beside a usual hint, "your score is going down" or "it is above 20" is only a remark.
    const auto is_usual = [&](const std::string& clause) { return usual_hints_.contains(clause); };
    if (std::ranges::any_of(clauses, is_usual)) {
        std::erase_if(clauses, [&](const std::string& clause) {
            const bool advises = phrases_->starts("advice", clause) && !text::contains(clause, "#");
            return !is_usual(clause) && !phrases_->has("too", clause) &&
                   !(advises && read_clause(clause).firm);
        });
    } else if (!usual_hints_.empty()) {
        // "Slightly below" may be said of the guess or of the secret, and play has not shown which.
        std::erase_if(clauses, [&](const std::string& clause) {
            return !read_clause(clause).firm && phrases_->has("either_side", clause);
        });
        // A hint may be drawn from several, and "it is over 50" beside it is a clue.
        const auto is_clue = [&](const std::string& clause) {
            return text::contains(clause, "#") && !phrases_->has("too", clause);
        };
        if (!std::ranges::all_of(clauses, is_clue)) std::erase_if(clauses, is_clue);
    }
    Said result;
    bool vague_conflict = false;
    bool only_bounds = true;  // "Above 20, and below 80" points both ways, and is true.
    for (const std::string& clause : clauses) {
        const Said part = read_clause(clause);
        only_bounds = only_bounds && clause.ends_with(" # ");
        if (result.miss == Miss::Unknown || (part.firm && !result.firm)) {
            result = part;
        } else if (part.miss != result.miss && part.firm == result.firm) {
            (part.firm ? result.conflict : vague_conflict) = true;
        }
    }
    return (vague_conflict && !result.firm) || (result.conflict && only_bounds) ? Said{} : result;
}

Miss HintReader::by_marks(const std::string& reply) const {
    std::set<Miss> sides;
    for (const std::string& mark : marks_in(reply)) {
        if (const auto found = marks_.find(mark); found != marks_.end())
            sides.insert(found->second);
    }
    return sides.size() == 1 ? *sides.begin() : Miss::Unknown;
}

std::vector<long long> HintReader::steady_numbers(const std::string& reply) const {
    std::vector<long long> values;
    for (const text::Tokens& line : text::tokenize_lines(reply)) {
        if (!list_lines_.empty() && list_lines_.contains(words_of(line))) continue;
        std::ranges::copy(text::numbers(line), std::back_inserter(values));
    }
    return values;
}

Miss HintReader::by_bounds(const std::string& reply, long long guess) const {
    const std::vector<long long> values = steady_numbers(reply);
    if (values.size() < std::max(bound_places_.at(Miss::Low), bound_places_.at(Miss::High)))
        return Miss::Unknown;
    const long long low = values[values.size() - bound_places_.at(Miss::Low)];
    const long long high = values[values.size() - bound_places_.at(Miss::High)];
    // The bounds cross when the secret lies outside the range.
    if (low == high + 1 && (guess == low || guess == high))
        return guess == low ? Miss::High : Miss::Low;
    if ((guess <= low) == (guess >= high)) return Miss::Unknown;
    return guess <= low ? Miss::Low : Miss::High;
}

Miss HintReader::meant(const std::string& reply, long long guess) const {
    if (basis_ == Basis::Nothing) return Miss::Unknown;
    if (basis_ == Basis::Bounds) return by_bounds(reply, guess);
    if (basis_ == Basis::UnknownWords) return by_marks(reply);
    const Said words = said(reply, guess);
    const Miss by_words = basis_ == Basis::SwappedWords ? opposite(words.miss) : words.miss;
    if (by_words != Miss::Unknown) return by_words;
    // Words may be known for one side only, but a wrong limit refuses guesses on one side too.
    const bool is_refused = std::ranges::any_of(clause_shapes(reply, *phrases_), [&](auto& clause) {
        return !is_constant(clause) && phrases_->has("invalid", clause);
    });
    return is_refused ? Miss::Unknown : by_marks(reply);
}

}  // namespace labgrade::games::higher_lower
