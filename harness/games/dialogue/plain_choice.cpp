#include "games/dialogue/plain_choice.h"

#include <algorithm>
#include <array>
#include <functional>

#include "text/search.h"

namespace labgrade::games {
namespace {

using text::PhraseBook;
using Purposes = std::vector<Purpose>;

void add_unless_repeated(Purposes& purposes, Purpose next) {
    if (purposes.empty() || purposes.back() != next) purposes.push_back(next);
}

/// A question's keys and its words for playing and quitting, each from left to right.
struct Outline {
    std::vector<const Option*> keys;  ///< Null stands for "any other key".
    Purposes words;
    size_t leading_words = 0;  ///< Those before the first key, which may only pose the question.

    void add(const Option* key) {
        if (keys.empty()) leading_words = words.size();
        if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    }

    /// What a yes means, if the question has one subject.
    [[nodiscard]] Purpose subject() const {
        return (keys.empty() ? words.size() : leading_words) == 1 ? words.front()
                                                                  : Purpose::Unknown;
    }
};

/// Nothing, if it has a denial, or what looks like a key and was not read as one.
std::optional<Outline> outline_of(const Question& question, const PhraseBook& phrases) {
    // "e(x)it" becomes "x exit".
    const text::Tokens tokens = text::tokenize(
        text::rewrite(question.text, R"((\pL*)[(\[<](\pL)[)\]>](\pL+))", R"(\2 \1\2\3)"));
    Outline outline;
    std::optional<Purpose> subject;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is_symbol()) continue;
        const std::string& word = tokens[i].text;
        const std::string rest = text::shape(text::TokenSpan(tokens).subspan(i));
        const auto starts = [&](const char* set) { return phrases.starts(set, rest); };
        const auto key = std::ranges::find_if(question.options, [&](const Option& option) {
            return text::lower(option.answer) == word;
        });
        const bool is_key = key != question.options.end();
        if (is_key) outline.add(&*key);
        if (starts("again") || starts("quit")) {
            add_unless_repeated(outline.words, starts("again") ? Purpose::Play : Purpose::Quit);
        } else if (is_key) {
            continue;
        } else if (starts("other_answers") || starts("pause")) {
            outline.add(nullptr);
        } else if (starts("yes") || starts("no")) {
            subject = subject.value_or(outline.subject());
            add_unless_repeated(outline.words, starts("yes") ? *subject : opposite(*subject));
        } else if (word.size() == 1 ? !phrases.lists("one_letter_words", word)
                                    : starts("negation") || starts("except")) {
            return std::nullopt;
        }
    }
    return outline;
}

/// As in "Before you leave, fancy a new one?", where the word for quitting only leads up to the
/// question.
bool only_mentions_quitting(const Question& question, const PhraseBook& phrases) {
    const auto last_clause = text::search(question.text, R"((?:[,;:]| - )([^,;:?]*)\?)");
    if (!last_clause) return false;
    const std::string words = text::shape(text::tokenize(last_clause->at(1)));
    return !phrases.has("quit", words) && !phrases.has("yes", words) &&
           !phrases.lists("human", text::trim(words));
}

/// A yes seldom quits. With no question mark, the word for it must stand among plain ones.
bool may_not_ask_to_quit(const Question& question, const PhraseBook& phrases) {
    if (!question.is_only_yes_or_no() || text::contains(question.text, "?")) return false;
    const std::string rest = phrases.without("quit", question.asked);
    return std::ranges::count_if(text::split(text::trim(rest), ' '), [&](const std::string& word) {
               return std::ranges::none_of(
                   std::array{"plain", "human", "filler", "polite"},
                   [&](const char* set) { return phrases.lists(set, word); });
           }) > 1;
}

/// Whether the words come in the order of the keys that they label, with none left over.
bool labels_match(const Outline& outline, const Purposes& of_keys) {
    return !of_keys.empty() && of_keys.size() <= outline.words.size() &&
           outline.words.size() - of_keys.size() <= outline.leading_words &&
           std::equal(of_keys.rbegin(), of_keys.rend(), outline.words.rbegin());
}

/// As the 1 is in "press the number 1", "(1) again" and "1 for another", and not in "play 1 more".
bool is_named_as_key(const Option& option, const Question& question, const PhraseBook& phrases) {
    constexpr long kMostWordsFromOrder = 3;
    const std::string key = text::literally(text::lower(option.answer));
    const std::string printed = text::lower(question.text);
    constexpr const char* kSetOff =
        R"([(\[]\s*<key>\s*[)\]]|=\s*<key>\b|(^|[(\[,?])\s*<key>\s*[-.:=)]\s*\pL)";
    if (text::search(printed, text::fill(kSetOff, {{"key", key}}))) return true;
    text::Tokens words = text::tokenize(printed);
    std::erase_if(words, std::mem_fn(&text::Token::is_symbol));
    const auto at = std::ranges::find(words, text::lower(option.answer), &text::Token::text);
    if (at == words.end()) return false;
    const auto is_order = [&](const text::Token& word) { return phrases.lists("type", word.text); };
    return std::any_of(at - std::min(kMostWordsFromOrder, at - words.begin()), at, is_order) ||
           (words.end() - at > 2 && phrases.lists("label_joint", at[1].text) && at[2].is_word());
}

}  // namespace

bool is_natural_answer(const std::string& answer, const Question& question, Purpose purpose,
                       const PhraseBook& phrases) {
    if (question.options.empty() || question.is_yes_or_no() ||
        !phrases.lists(purpose == Purpose::Play ? "yes" : "no", text::lower(answer)))
        return false;
    const auto has_key_for = [&](Purpose wanted) {
        return std::ranges::count(question.options, wanted, &Option::purpose) > 0;
    };
    return !(has_key_for(Purpose::Play) && has_key_for(Purpose::Quit)) &&
           std::ranges::none_of(question.options, [&](const Option& option) {
               return is_named_as_key(option, question, phrases);
           });
}

bool is_plain_choice(const Question& question, const PhraseBook& phrases) {
    const auto outline = outline_of(question, phrases);
    if (!outline) return false;
    const bool rests_on_one_word = outline->words.size() == 1;
    if (rests_on_one_word &&
        (outline->words.front() == Purpose::Play
             ? phrases.has("weary", question.whole)
             : only_mentions_quitting(question, phrases) || may_not_ask_to_quit(question, phrases)))
        return false;
    if (outline->keys.empty()) return outline->words == Purposes{Purpose::Play};
    // In "Play again? (y/n)" and "Play again? y, else n", the one subject labels both keys.
    if (question.is_only_yes_or_no() && outline->words.size() == 1) {
        return std::ranges::all_of(question.options, [&](const Option& option) {
            const Purpose subject = outline->words.front();
            return option.purpose == (option.assent > 0 ? subject : opposite(subject));
        });
    }
    const auto is_read = [](const Option* key) {
        return key != nullptr && opposite(key->purpose) != Purpose::Unknown;
    };
    const auto first_read = std::ranges::find_if(outline->keys, is_read);
    if (first_read == outline->keys.end()) return false;
    Purposes named;
    Purposes all;
    for (const Option* key : outline->keys) {
        if (key == nullptr) add_unless_repeated(all, opposite((*first_read)->purpose));
        if (!is_read(key)) continue;
        add_unless_repeated(named, key->purpose);
        add_unless_repeated(all, key->purpose);
    }
    return labels_match(*outline, all) || labels_match(*outline, named);
}

}  // namespace labgrade::games
