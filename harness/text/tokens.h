#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace labgrade::text {

struct Token {
    enum class Kind { Word, Number, Symbol };

    Kind kind = Kind::Symbol;
    std::string text;  ///< In lower case.
    long long value = 0;
    size_t begin = 0;  ///< Byte offsets into the text that was read.
    size_t end = 0;

    [[nodiscard]] bool is_word() const { return kind == Kind::Word; }
    [[nodiscard]] bool is_number() const { return kind == Kind::Number; }
    [[nodiscard]] bool is_symbol() const { return kind == Kind::Symbol; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Words, whole numbers and single symbols. Spaces only part them. "1-5" holds no negative number.
Tokens tokenize(std::string_view text);

/// The tokens of each line that has any.
std::vector<Tokens> tokenize_lines(std::string_view text);

/// The words, and "#" for each number, each between spaces: " you have # left ".
std::string shape(TokenSpan tokens);

std::vector<long long> numbers(TokenSpan tokens);

bool shows_number(std::string_view text, long long value);

/// Cuts a line into clauses at commas, dashes and sentence ends.
std::vector<TokenSpan> clauses(TokenSpan line);

/// From 0 to 1: the share of their distinct words that two shapes have in common.
double likeness(std::string_view first_shape, std::string_view second_shape);

}  // namespace labgrade::text
