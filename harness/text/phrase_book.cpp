#include "text/phrase_book.h"

#include <algorithm>
#include <atomic>
#include <stdexcept>

#include "text/memo.h"
#include "text/slips.h"

namespace labgrade::text {
namespace {

std::string new_edition() {
    static std::atomic<unsigned> count = 0;
    return std::to_string(++count) + " ";
}

void write_out_number(Tokens& tokens, const PhraseBook& phrases) {
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (!phrases.lists("short_for_number", tokens[i].text)) continue;
        const bool dotted = i + 1 < tokens.size() && tokens[i + 1].text == ".";
        const size_t next = i + (dotted ? 2 : 1);
        // Without the dot, "no was found" is a denial.
        const bool goes_on =
            next < tokens.size() && (tokens[next].is_number() ||
                                     (dotted && phrases.lists("after_number", tokens[next].text)));
        const bool labels_numeral = next + 1 < tokens.size() && tokens[next + 1].is_number() &&
                                    (tokens[next].text == ":" || tokens[next].text == "=") &&
                                    i > 0 && tokens[i - 1].is_word();
        const bool introduced = i > 0 && (phrases.lists("before_number", tokens[i - 1].text) ||
                                          (dotted && tokens[i - 1].is_number()));
        if (!goes_on && !labels_numeral && !introduced) continue;
        tokens[i].text = "number";
        if (dotted && goes_on) tokens.erase(tokens.begin() + static_cast<long>(i) + 1);
    }
}

}  // namespace

void PhraseBook::add(const std::string& set, const Strings& phrases) {
    Set& entry = sets_[set];
    edition_ = new_edition();
    for (const std::string& phrase : phrases) {
        entry.written.push_back(phrase);
        const Tokens tokens = tokenize(replace_all(phrase, "<n>", "0"));
        for (const Token& token : tokens) vocabulary_.insert(token.text);
        const std::string words = shape(tokens);
        if (words != " ") entry.shapes.push_back(words);
    }
}

void PhraseBook::add_number_word(const std::string& word, long long value) {
    number_words_[word] = value;
    vocabulary_.insert(word);
    edition_ = new_edition();
}

const PhraseBook::Set& PhraseBook::named(std::string_view set) const {
    const auto found = sets_.find(set);
    if (found == sets_.end()) {
        throw std::runtime_error("the phrase book has no set named " + std::string(set));
    }
    return found->second;
}

bool PhraseBook::has(std::string_view set, std::string_view shape) const {
    return std::ranges::any_of(named(set).shapes,
                               [&](const std::string& phrase) { return contains(shape, phrase); });
}

bool PhraseBook::starts(std::string_view set, std::string_view shape) const {
    return std::ranges::any_of(
        named(set).shapes, [&](const std::string& phrase) { return shape.starts_with(phrase); });
}

std::optional<PhraseBook::Place> PhraseBook::first(std::string_view set,
                                                   std::string_view shape) const {
    std::optional<Place> best;
    for (const std::string& phrase : named(set).shapes) {
        const size_t at = shape.find(phrase);
        if (at == std::string_view::npos) continue;
        const Place place{at, at + phrase.size() - 1};
        if (!best || at < best->begin || (at == best->begin && place.end > best->end)) best = place;
    }
    return best;
}

std::optional<PhraseBook::Place> PhraseBook::last(std::string_view set,
                                                  std::string_view shape) const {
    std::optional<Place> best;
    for (const std::string& phrase : named(set).shapes) {
        const size_t at = shape.rfind(phrase);
        if (at == std::string_view::npos) continue;
        const size_t end = at + phrase.size() - 1;
        if (!best || end > best->end || (end == best->end && at < best->begin)) best = {at, end};
    }
    return best;
}

std::string PhraseBook::without(std::string_view set, std::string shape) const {
    while (const auto place = first(set, shape))
        shape.erase(place->begin, place->end - place->begin);
    return shape;
}

bool PhraseBook::lists(std::string_view set, std::string_view text) const {
    return text::has(named(set).written, text);
}

const Strings& PhraseBook::written(std::string_view set) const { return named(set).written; }

Strings PhraseBook::set_names() const {
    Strings names;
    for (const auto& [name, set] : sets_) names.push_back(name);
    return names;
}

Tokens PhraseBook::with_number_words(const Tokens& tokens) const {
    const auto value_at = [&](size_t i) -> std::optional<long long> {
        if (i >= tokens.size() || !tokens[i].is_word()) return std::nullopt;
        const auto found = number_words_.find(tokens[i].text);
        return found == number_words_.end() ? std::nullopt : std::optional(found->second);
    };
    Tokens result;
    for (size_t i = 0; i < tokens.size(); ++i) {
        Token& token = result.emplace_back(tokens[i]);
        const auto value = value_at(i);
        if (!value) continue;
        token.kind = Token::Kind::Number;
        token.value = *value;
        const size_t next = i + 1 < tokens.size() && tokens[i + 1].text == "-" ? i + 2 : i + 1;
        if (const auto units = value_at(next); *value >= 20 && units && *units < 10) {
            token.value += *units;
            token.end = tokens[next].end;
            i = next;
        }
    }
    return result;
}

Tokens PhraseBook::respelt(Tokens tokens) const {
    thread_local Memo<std::string> memo;
    for (Token& token : tokens) {
        if (!token.is_word() || vocabulary_.contains(token.text)) continue;
        token.text = memo.of(edition_ + token.text, [&] {
            const auto meant = std::ranges::find_if(
                vocabulary_, [&](auto& word) { return is_slip_for(token.text, word); });
            return meant == vocabulary_.end() ? token.text : *meant;
        });
    }
    write_out_number(tokens, *this);
    return tokens;
}

}  // namespace labgrade::text
