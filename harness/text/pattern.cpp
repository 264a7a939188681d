#include "text/pattern.h"

#include <algorithm>
#include <cmath>

#include "text/encoding.h"
#include "text/memo.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tokens.h"

namespace labgrade::text {
namespace {

using Atom = Pattern::Atom;
using Kind = Atom::Kind;

constexpr size_t kShortestResemblance = 4;
constexpr size_t kLongestNumber = 64;

bool is_alphanumeric(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

/// Widens a whole number to all of "-$1,234.50", ".5" or "1e+06".
void read_value(std::string_view source, Atom& atom) {
    const std::string_view before = source.substr(0, atom.begin);
    if (before.ends_with('.') && source[atom.begin] != '-' &&
        (before.size() == 1 || contains(" \t\n$=:(", before.substr(before.size() - 2, 1))))
        --atom.begin;
    const auto digits = search(source.substr(atom.begin, kLongestNumber),
                               R"(\A-?(?:\d{1,3}(?:,\d{3})+\b|\d*)(?:\.\d+)?(?:[eE][-+]\d+)?)");
    if (!digits) return;
    atom.end = atom.begin + digits->front().size();
    atom.number = std::strtod(replace_all(digits->front(), ",", "").c_str(), nullptr);
    for (const std::string_view sign : {"-$", "-£", "-€", "−"}) {
        if (before.ends_with(sign)) atom.number = -atom.number;
    }
}

void add_characters(std::string_view characters, size_t begin, std::vector<Atom>& atoms) {
    for (std::string_view rest = characters; !rest.empty();) {
        const size_t at = begin + characters.size() - rest.size();
        const char32_t code = take_code_point(rest);
        atoms.push_back(
            {.code = code, .begin = at, .end = begin + characters.size() - rest.size()});
    }
}

void add_word(std::string_view source, const Token& token, bool exact, std::vector<Atom>& atoms) {
    std::string_view written = source.substr(token.begin, token.end - token.begin);
    bool after_small = false;
    for (std::string_view folded = token.text; !written.empty() && !folded.empty();) {
        const size_t begin = token.end - written.size();
        const char32_t own = take_code_point(written);
        const char32_t small = take_code_point(folded);
        // Text with no newline runs into the next, as in "GoodbyeEnter".
        const bool starts = begin == token.begin || (after_small && own != small && small != '\'');
        after_small = own == small;
        if (exact || small != '\'')
            atoms.push_back({.code = exact ? own : small,
                             .starts_word = starts,
                             .begin = begin,
                             .end = token.end - written.size()});
    }
}

std::vector<Atom> atoms_of(std::string_view source, const PatternOptions& options) {
    std::vector<Atom> atoms;
    size_t done = 0;
    for (const Token& token : tokenize(source)) {
        if (token.begin < done || token.is_symbol()) continue;
        Atom number{.kind = Kind::Number,
                    .number = static_cast<double>(token.value),
                    .begin = token.begin,
                    .end = token.end};
        if (token.is_number() && options.by_value) read_value(source, number);
        if (options.exact)
            add_characters(source.substr(done, std::max(done, number.begin) - done), done, atoms);
        token.is_number() ? atoms.push_back(number) : add_word(source, token, options.exact, atoms);
        done = number.end;
    }
    if (options.exact) add_characters(source.substr(done), done, atoms);
    return atoms;
}

std::string_view text_of(std::string_view source, const Atom& first, const Atom& last) {
    return source.substr(first.begin, last.end - first.begin);
}

}  // namespace

Pattern::Pattern(std::string wording, PatternOptions options)
    : wording_(std::move(wording)), options_(options) {
    for (size_t done = 0;;) {
        const std::string_view rest = std::string_view(wording_).substr(done);
        const auto found = search(rest, R"((?s)\A(.*?)<([a-z][a-z0-9_-]*)(:word)?>)");
        for (Atom atom : atoms_of(found ? found->at(1) : rest, options_)) {
            atom.begin += done;
            atom.end += done;
            atoms_.push_back(atom);
        }
        if (!found) break;
        atoms_.push_back({found->at(3).empty() ? Kind::AnyNumber : Kind::AnyWord});
        placeholders_.push_back(found->at(2));
        done += found->front().size();
    }
}

Pattern::Match Pattern::match_at(std::string_view text, const std::vector<Atom>& subject, size_t at,
                                 Captures* captures) const {
    Match match{0, at};
    auto name = placeholders_.begin();
    for (; match.length < atoms_.size() && match.end < subject.size(); ++match.length) {
        const Atom& wanted = atoms_[match.length];
        const Atom& found = subject[match.end];
        const bool is_number = found.kind == Kind::Number;
        bool fits = is_number;
        if (wanted.kind == Kind::Character) {
            fits = !is_number && wanted.code == found.code;
        } else if (wanted.kind == Kind::AnyWord) {
            fits = !is_number && found.starts_word &&
                   (found.code > 127 || is_alphanumeric(static_cast<char>(found.code)));
        } else if (wanted.kind == Kind::Number && is_number) {
            // The margin is for decimals that binary cannot hold exactly.
            fits = options_.exact ? text_of(wording_, wanted, wanted) == text_of(text, found, found)
                                  : std::abs(wanted.number - found.number) <=
                                        options_.tolerance + 1e-12 * (1 + std::abs(wanted.number));
        }
        if (!fits) break;
        ++match.end;
        while (wanted.kind == Kind::AnyWord && match.end < subject.size() &&
               !subject[match.end].starts_word)
            ++match.end;
        if (captures != nullptr &&
            (wanted.kind == Kind::AnyNumber || wanted.kind == Kind::AnyWord)) {
            std::string written =
                replace_all(std::string(text_of(text, found, subject[match.end - 1])), ",", "");
            (*captures)[*name++] = {
                found.number < 0 && !written.starts_with('-') ? "-" + written : written,
                found.number};
        }
    }
    return match;
}

std::optional<Pattern::Captures> Pattern::find(std::string_view text) const {
    if (atoms_.empty()) return Captures{};
    thread_local Memo<std::vector<Atom>> memo;
    const std::string mode{options_.exact ? 'e' : ' ', options_.by_value ? 'v' : ' '};
    const std::vector<Atom>& subject =
        memo.of(mode + std::string(text), [&] { return atoms_of(text, options_); });
    const auto is_edge = [&](size_t at) {
        return !options_.by_value || at == subject.size() || subject[at].starts_word;
    };
    for (size_t at = subject.size(); at-- > 0;) {
        const Match match = match_at(text, subject, at, nullptr);
        if (match.length < atoms_.size() || !is_edge(at) || !is_edge(match.end)) continue;
        Captures captures;
        match_at(text, subject, at, &captures);
        return captures;
    }
    // "100,200" may be a list as well as a number.
    const bool may_be_list =
        options_.by_value && !options_.exact && atoms_.size() > 1 && search(text, R"(\d,\d{3})");
    return may_be_list ? find(replace_all(std::string(text), ",", ", ")) : std::nullopt;
}

std::optional<Pattern::Difference> Pattern::nearest(std::string_view text) const {
    const std::vector<Atom> subject = atoms_of(text, options_);
    Match best;
    for (size_t at = 0; at < subject.size(); ++at) {
        const Match match = match_at(text, subject, at, nullptr);
        // Of two lines that are as close, the earlier is more often a banner.
        if (match.length >= best.length) best = match;
    }
    if (best.length < kShortestResemblance) return std::nullopt;
    const size_t last_same = subject[best.end - 1].begin;
    const size_t begin = text.rfind('\n', last_same) + 1;  // npos wraps to 0
    const size_t end = std::max(begin, std::min(text.find('\n', last_same), text.size()));
    const size_t differs = best.end < subject.size() ? subject[best.end].begin : end;
    return Difference{std::string(text.substr(begin, end - begin)), std::min(differs, end) - begin};
}

std::optional<Pattern::Captures> find_any(const std::vector<Pattern>& patterns,
                                          std::string_view text) {
    for (const Pattern& pattern : patterns) {
        if (auto captures = pattern.find(text)) return captures;
    }
    return std::nullopt;
}

}  // namespace labgrade::text
