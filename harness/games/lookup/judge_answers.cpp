#include "games/lookup/judge_answers.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "games/lookup/answer_reader.h"

namespace labgrade::games::lookup {
namespace {

/// Whether the answer has the true position among its numbers, counted from 0 or from 1.
bool has_position(const std::string& answer, size_t index) {
    return std::ranges::any_of(text::numbers(text::tokenize(answer)), [&](long long value) {
        return std::cmp_equal(value, index) || std::cmp_equal(value, index + 1);
    });
}

/// Whether a line reads "1 is present at location 24" of a 24 in the first place.
bool swaps_target_and_position(const Query& query, const text::PhraseBook& phrases) {
    if (!query.index || has_position(std::to_string(query.target), *query.index)) return false;
    return std::ranges::any_of(text::split(query.answer, '\n'), [&](const std::string& printed) {
        const text::Tokens line = text::tokenize(printed);
        const std::vector<long long> values = text::numbers(line);
        const auto is_placed = [&](const text::Token& word, const text::Token& number) {
            return phrases.lists("position", word.text) && number.is_number() &&
                   number.value == query.target;
        };
        return values.size() == 2 && values[1] == query.target &&
               has_position(printed, *query.index) &&
               phrases.has("claims_a_find", text::shape(line)) &&
               std::ranges::adjacent_find(line, is_placed) != line.end();
    });
}

std::string truth_of(const Query& query) {
    return fmt::format("{} is {}in the array {}", query.target, query.index ? "" : "not ",
                       fmt::join(query.values, " "));
}

/// Whether a symbol, such as the sign for "is an element of", marks one kind of answer.
bool differ_in_symbols(const std::vector<const Query*>& queries) {
    std::map<bool, std::set<std::string>> patterns;
    for (const Query* query : queries) {
        std::string symbols;
        for (const text::Token& token : text::tokenize(query->answer))
            symbols += token.is_symbol() ? token.text : "";
        patterns[query->index.has_value()].insert(symbols);
    }
    return std::ranges::none_of(patterns[true],
                                [&](auto& each) { return patterns[false].contains(each); });
}

class AnswerJudge {
  public:
    AnswerJudge(const std::vector<const Query*>& queries, const text::PhraseBook& phrases,
                bool reads_one_more)
        : queries_(queries),
          phrases_(phrases),
          reader_(queries, phrases),
          reads_one_more_(reads_one_more) {}

    [[nodiscard]] std::optional<Finding> objection_to(const Query& query) const {
        const std::optional<bool> said = reader_.said(query.answer);
        if (!said && same_words_) {
            if (only_symbols_differ_)
                return for_review(truth_of(query) + ". I cannot read the symbols in the answer.");
            // The answer that is false makes the proof.
            if (sounds_absent(query.answer) != query.index.has_value()) return std::nullopt;
            return failed("The answer is the same whether or not the target is in the array.");
        }
        std::optional<Finding> objection = falsehood_in(query, said);
        if (!objection) objection = doubt_about(query, said);
        if (objection) objection->message.insert(0, truth_of(query));
        return objection;
    }

    [[nodiscard]] bool claims_a_find(const Query& query) const {
        return reader_.said(query.answer).value_or(false) || reader_.says_both(query.answer) ||
               reader_.finds_after_denying(query.answer) || is_plain_find(query.answer);
    }

  private:
    /// Unlike "Found: 0" and "yet to be found".
    [[nodiscard]] bool is_plain_find(const std::string& answer) const {
        const std::string words = text::shape(text::tokenize(answer));
        const std::string rest = phrases_.without("plain_verdict", words);
        return phrases_.has("found", words) && !sounds_absent(answer) &&
               rest.find_first_not_of(" #") == std::string::npos &&
               (!text::shows_number(answer, 0) || phrases_.has("claims_a_find", words));
    }

    [[nodiscard]] bool sounds_absent(const std::string& answer) const {
        const std::string words = text::shape(text::tokenize(answer));
        return phrases_.has("absent", words) || phrases_.has("negation", words);
    }

    /// Its message goes on from a statement of the truth, as does that of `doubt_about`.
    [[nodiscard]] std::optional<Finding> falsehood_in(const Query& query,
                                                      std::optional<bool> said) const {
        const bool present = query.index.has_value();
        if (reader_.says_both(query.answer) || reader_.finds_after_denying(query.answer) ||
            (present && said.value_or(false) && reader_.always_denies(query.answer))) {
            return failed(
                ", but the program says both that it is and that it is not. Is an else missing?");
        }
        if (!present && reader_.finds_minus_one_as_target(query.answer))
            return failed(", but the program finds -1. Are the target and the index swapped?");
        if (swaps_target_and_position(query, phrases_))
            return failed(", but the program prints it and its position in each other's place.");
        if (is_silent(query))
            return failed(", but the program does not say so." + (present ? likely_cause_ : ""));
        if (said == !present && reader_.may_be_misread(query.answer) && !is_swapped_)
            return for_review(". The answer differs from the other kind, but seems to be false.");
        if (said == !present || (!said && looks_like_other_kind(query)))
            return failed(", but the program says otherwise." + likely_cause_);
        if (present && reader_.gives_position(query.answer) &&
            !has_position(query.answer, *query.index))
            return failed(", but not at the position that the program gives.");
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> doubt_about(const Query& query,
                                                     std::optional<bool> said) const {
        const bool present = query.index.has_value();
        if (!present && claims_minus_one(query.answer))
            return for_review(
                ". The program gives it a place before the first. Does that count as absent?");
        // If the answers of the other kind are plain, and this is unlike them, it says the
        // opposite.
        if (!said && !finds_are_placed_ && !is_plain(!present))
            return for_review(". I cannot read whether the program says so.");
        return std::nullopt;
    }

    /// A sentence on the mistake, if the false answers have a pattern that names it.
    [[nodiscard]] std::string likely_cause() const {
        if (is_swapped_) return " Every answer is the wrong way round.";
        const auto misses_only = [&](auto is_special) {
            return std::ranges::all_of(queries_, [&](const Query* each) {
                const bool is_found = reader_.said(each->answer).value_or(false);
                return is_found == (each->index && !is_special(*each));
            });
        };
        if (misses_only([](const Query& query) { return query.index == 0U; }))
            return " Only the first value is missed. Index 0 is a real place.";
        // The last value typed may be one that the array should not hold at all.
        if (!reads_one_more_ &&
            misses_only([](const Query& query) { return query.index == query.values.size() - 1; }))
            return " Only the last value is missed. Its index is the size minus 1.";
        return "";
    }

    [[nodiscard]] bool is_silent(const Query& query) const {
        if (!reader_.says_nothing(query.answer)) return false;
        return query.index ? tells_some_finds_ || only_repeats_other_kind(query)
                           : only_repeats_other_kind(query) && !reader_.always_denies(query.answer);
    }

    /// Whether each line of the answer is also, letter for letter, in every answer of the other
    /// kind.
    [[nodiscard]] bool only_repeats_other_kind(const Query& query) const {
        const auto lines_of = [](const Query& each) {
            return text::split(text::replace_all(each.answer, std::to_string(each.target), "#"),
                               '\n');
        };
        return std::ranges::all_of(queries_, [&](const Query* rival) {
            return rival->index.has_value() == query.index.has_value() ||
                   std::ranges::all_of(lines_of(query), [&](const std::string& line) {
                       return std::ranges::any_of(
                           lines_of(*rival), [&](auto& other) { return other.ends_with(line); });
                   });
        });
    }

    [[nodiscard]] bool looks_like_other_kind(const Query& query) const {
        const bool present = query.index.has_value();
        return reader_.resembles(query.answer, !present) &&
               !reader_.resembles(query.answer, present) &&
               !(present && reader_.has_words_of_a_find(query.answer));
    }

    /// "Index: -1" is an answer, but "found at index -1" may be a test that was forgotten.
    [[nodiscard]] bool claims_minus_one(const std::string& answer) const {
        const std::string words = text::shape(text::tokenize(answer));
        return phrases_.has("claims_a_find", words) && reader_.finds_minus_one(answer) &&
               std::ranges::none_of(text::split(answer, '\n'), [&](const std::string& line) {
                   return sounds_absent(line) && !is_told_of_finds(line);
               });
    }

    /// As a step of the search is, such as "not here".
    [[nodiscard]] bool is_told_of_finds(const std::string& line) const {
        const std::string words = text::shape(text::tokenize(line));
        return std::ranges::any_of(queries_, [&](const Query* each) {
            return each->index && text::contains(text::shape(text::tokenize(each->answer)), words);
        });
    }

    [[nodiscard]] bool is_plain(bool present) const {
        return std::ranges::all_of(queries_, [&](const Query* each) {
            return each->index.has_value() != present || reader_.said(each->answer) == present;
        });
    }

    [[nodiscard]] bool is_swapped() const {
        return std::ranges::all_of(queries_, [&](const Query* each) {
            return reader_.said(each->answer) == !each->index.has_value() ||
                   (!each->index && reader_.finds_minus_one(each->answer));
        });
    }

    /// Words of its own that always bring the true position can only tell of a find.
    [[nodiscard]] bool finds_are_placed() const {
        return std::ranges::all_of(queries_, [&](const Query* each) {
            return !each->index || (reader_.has_words_of_a_find(each->answer) &&
                                    has_position(each->answer, *each->index));
        });
    }

    [[nodiscard]] bool tells_some_finds() const {
        return std::ranges::any_of(queries_, [&](const Query* each) {
            return each->index && reader_.said(each->answer).value_or(false);
        });
    }

    const std::vector<const Query*>& queries_;
    const text::PhraseBook& phrases_;
    AnswerReader reader_;
    bool reads_one_more_;

    // Each takes a look at every answer, and so is worked out once.
    bool same_words_ = !reader_.tells_apart();
    bool only_symbols_differ_ = same_words_ && differ_in_symbols(queries_);
    bool is_swapped_ = is_swapped();
    bool finds_are_placed_ = finds_are_placed();
    bool tells_some_finds_ = tells_some_finds();
    std::string likely_cause_ = likely_cause();
};

}  // namespace

void judge_answers(const std::vector<const Query*>& queries, const text::PhraseBook& phrases,
                   bool reads_one_more, Verdict& verdict) {
    const AnswerJudge judge(queries, phrases, reads_one_more);
    for (const Query* query : queries) {
        if (auto objection = judge.objection_to(*query))
            verdict.offer(std::move(*objection), query->scene);
    }
}

std::optional<Finding> judge_absent_targets(const std::vector<const Query*>& queries,
                                            const text::PhraseBook& phrases) {
    const AnswerJudge judge(queries, phrases, false);
    Verdict verdict;
    for (const Query* query : queries) {
        if (query->index) continue;
        auto objection = judge.objection_to(*query);
        if (!objection || objection->status != Status::Fail || !judge.claims_a_find(*query))
            return std::nullopt;
        verdict.offer(std::move(*objection), query->scene);
    }
    return verdict.finding();
}

void judge_extras(const Record& record, const std::vector<const Query*>& usual, Verdict& verdict) {
    const auto words = [](const Query& query) { return text::shape(text::tokenize(query.answer)); };
    for (const Extra& extra : record.extras) {
        std::set<bool> kinds;
        for (const Query* query : usual) {
            if (words(*query) == words(extra.query)) kinds.insert(query->index.has_value());
        }
        if (kinds == std::set{!extra.query.index.has_value()}) {
            verdict.fail(
                truth_of(extra.query) + ", but the program says otherwise. " + extra.advice,
                extra.query.scene);
        }
    }
}

}  // namespace labgrade::games::lookup
