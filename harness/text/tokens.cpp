#include "text/tokens.h"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <set>

#include "text/encoding.h"
#include "text/strings.h"

namespace labgrade::text {
namespace {

bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }

utf8proc_category_t category(char32_t code) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code));
}

bool is_letter(char32_t code) {
    if (code < 0x80) return (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z';
    return category(code) >= UTF8PROC_CATEGORY_LU && category(code) <= UTF8PROC_CATEGORY_LO;
}

bool is_invisible(char32_t code) {
    if (code < 0x80) return code <= ' ';
    const auto kind = category(code);
    return kind == UTF8PROC_CATEGORY_ZS || kind == UTF8PROC_CATEGORY_CF ||
           kind == UTF8PROC_CATEGORY_MN;
}

char32_t peek(std::string_view rest) { return rest.empty() ? 0 : take_code_point(rest); }

void read_word(std::string_view& rest, Token& token) {
    token.kind = Token::Kind::Word;
    while (!rest.empty()) {
        std::string_view after = rest;
        const char32_t code = take_code_point(after);
        if (is_letter(code)) {
            append_code_point(
                token.text,
                static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code))));
        } else if ((code == '\'' || code == U'’') && is_letter(peek(after))) {
            token.text += '\'';
        } else {
            break;
        }
        rest = after;
    }
}

void read_number(std::string_view& rest, Token& token) {
    token.kind = Token::Kind::Number;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), token.value);
    if (error != std::errc{}) token.value = std::numeric_limits<int>::max();
    token.text.assign(rest.data(), end);
    rest.remove_prefix(token.text.size());
}

bool starts_negative(std::string_view rest, size_t at, const Tokens& before) {
    if (!rest.starts_with('-') || !is_digit(peek(rest.substr(1)))) return false;
    if (before.empty() || before.back().end < at) return true;
    return before.back().is_symbol() && before.back().text != "-";
}

}  // namespace

Tokens tokenize(std::string_view text) {
    Tokens tokens;
    std::string_view rest = text;
    while (!rest.empty()) {
        Token token;
        token.begin = text.size() - rest.size();
        const char32_t code = peek(rest);
        if (is_letter(code)) {
            read_word(rest, token);
        } else if (is_digit(code) || starts_negative(rest, token.begin, tokens)) {
            read_number(rest, token);
        } else {
            take_code_point(rest);
            if (is_invisible(code)) continue;
            append_code_point(token.text, code);
        }
        token.end = text.size() - rest.size();
        tokens.push_back(std::move(token));
    }
    return tokens;
}

std::vector<Tokens> tokenize_lines(std::string_view text) {
    std::vector<Tokens> lines;
    for (const std::string& line : split(text, '\n')) {
        if (Tokens tokens = tokenize(line); !tokens.empty()) lines.push_back(std::move(tokens));
    }
    return lines;
}

std::string shape(TokenSpan tokens) {
    std::string result = " ";
    for (const Token& token : tokens) {
        if (token.is_symbol()) continue;
        result += token.is_word() ? std::string_view(token.text) : "#";
        result += ' ';
    }
    return result;
}

std::vector<long long> numbers(TokenSpan tokens) {
    std::vector<long long> values;
    for (const Token& token : tokens) {
        if (token.is_number()) values.push_back(token.value);
    }
    return values;
}

bool shows_number(std::string_view text, long long value) {
    return std::ranges::count(numbers(tokenize(text)), value) > 0;
}

std::vector<TokenSpan> clauses(TokenSpan line) {
    std::vector<TokenSpan> result;
    size_t start = 0;
    for (size_t i = 0; i <= line.size(); ++i) {
        if (i < line.size()) {
            const Token& token = line[i];
            const bool hyphen = token.text == "-" && i > 0 && line[i - 1].end == token.begin;
            // As in "*** Victory *** The computer took the last one".
            const bool ornament = i > 1 && contains("*=~", token.text) &&
                                  line[i - 1].text == token.text && line[i - 2].text == token.text;
            if (!token.is_symbol() || hyphen || (!ornament && !contains(".,;!?-–—…|", token.text)))
                continue;
        }
        if (i > start) result.push_back(line.subspan(start, i - start));
        start = i + 1;
    }
    return result;
}

double likeness(std::string_view first_shape, std::string_view second_shape) {
    const auto distinct = [](std::string_view words) {
        const Strings list = split(trim(words), ' ');
        return std::set<std::string>(list.begin(), list.end());
    };
    const auto first = distinct(first_shape);
    const auto second = distinct(second_shape);
    const auto shared =
        std::ranges::count_if(first, [&](auto& word) { return second.count(word); });
    const size_t most = std::max(first.size(), second.size());
    return most == 0 ? 1 : static_cast<double>(shared) / static_cast<double>(most);
}

}  // namespace labgrade::text
