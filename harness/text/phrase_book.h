#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "text/strings.h"
#include "text/tokens.h"

namespace labgrade::text {

/// Named sets of phrases, such as "again": ["play again", "rematch"]. Phrases are looked for as
/// whole words in a `shape`. Asking for a set that does not exist throws.
class PhraseBook {
  public:
    /// Byte offsets into the shape, at the spaces on either side of the phrase.
    struct Place {
        size_t begin = 0;
        size_t end = 0;
    };

    void add(const std::string& set, const Strings& phrases);
    void add_number_word(const std::string& word, long long value);

    [[nodiscard]] bool has(std::string_view set, std::string_view shape) const;

    /// Whether the shape begins with a phrase of the set.
    [[nodiscard]] bool starts(std::string_view set, std::string_view shape) const;

    /// The earliest phrase of the set, and the longest one there.
    [[nodiscard]] std::optional<Place> first(std::string_view set, std::string_view shape) const;

    /// The phrase of the set that ends last, and the longest one there.
    [[nodiscard]] std::optional<Place> last(std::string_view set, std::string_view shape) const;

    /// The shape, less every phrase of the set.
    [[nodiscard]] std::string without(std::string_view set, std::string shape) const;

    /// Whether the text, a word or a symbol, is itself in the set.
    [[nodiscard]] bool lists(std::string_view set, std::string_view text) const;

    /// The set as it was written.
    [[nodiscard]] const Strings& written(std::string_view set) const;
    [[nodiscard]] Strings set_names() const;

    /// Differs between books whose contents may differ, to key what was read with one.
    [[nodiscard]] const std::string& edition() const { return edition_; }

    /// Turns "three" and "twenty-one" into numbers.
    [[nodiscard]] Tokens with_number_words(const Tokens& tokens) const;

    /// Mends each word that the book lacks and that is one slip from a word that it has, and
    /// writes "no." out where it means "number".
    [[nodiscard]] Tokens respelt(Tokens tokens) const;

  private:
    struct Set {
        Strings written;
        Strings shapes;
    };

    [[nodiscard]] const Set& named(std::string_view set) const;

    std::map<std::string, Set, std::less<>> sets_;
    std::map<std::string, long long> number_words_;
    std::set<std::string> vocabulary_;
    std::string edition_;
};

}  // namespace labgrade::text
