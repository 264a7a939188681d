#include "games/dialogue/keywords.h"

#include <algorithm>
#include <array>

#include "text/search.h"

namespace labgrade::games {
namespace {

constexpr size_t kLongestKeyword = 20;
constexpr size_t kMostOptions = 8;

bool could_be_typed(const std::string& quoted) {
    return !quoted.empty() && quoted.size() <= kLongestKeyword && text::trim(quoted) == quoted &&
           std::ranges::count(quoted, ' ') <= 2 &&
           quoted.find_first_of("\\{}%") == std::string::npos &&
           !text::contains(".,:!?", quoted.substr(quoted.size() - 1));
}

/// Whether it stands in the text as whole words, or whole symbols.
bool is_shown(const text::Tokens& keyword, const text::Tokens& screen) {
    return std::search(screen.begin(), screen.end(), keyword.begin(), keyword.end(),
                       [](auto& one, auto& other) { return one.text == other.text; }) !=
           screen.end();
}

/// A program that splits its line quotes each word of "start me" apart. Such pairs come first.
text::Strings with_pairs(const text::Strings& keywords, const std::string& screen) {
    text::Strings all;
    for (const text::Strings& pair :
         text::search_all(screen, R"re(['"`‘“\[<]((\pL+) (\pL+))['"`’”\]>])re")) {
        if (text::has(keywords, pair[2]) || text::has(keywords, pair[3]))
            text::add_new(all, {pair[1]});
    }
    text::add_new(all, keywords);
    return all;
}

}  // namespace

text::Strings read_keywords(std::string_view code) {
    static const std::string literal = R"re((<<|\+|\b(?:print\w*|puts|say|log)\s*\(?)?\s*)re"
                                       R"re((?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'))re";
    text::Strings keywords;
    for (const text::Strings& match : text::search_all(code, literal)) {
        const std::string quoted = match[2] + match[3];
        if (match[1].empty() && could_be_typed(quoted) && !text::has(keywords, quoted))
            keywords.push_back(quoted);
    }
    return keywords;
}

std::vector<Option> keyword_options(const Question& question, const text::Strings& keywords,
                                    const text::PhraseBook& phrases) {
    const text::Tokens screen = text::tokenize(question.screen);
    const auto names_starter = [&](const std::string& keyword) {
        return phrases.has("first", question.whole) &&
               std::ranges::any_of(std::array{"human", "computer", "speaker"}, [&](auto* set) {
                   return phrases.lists(set, text::lower(keyword));
               });
    };
    std::vector<Option> options;
    for (const std::string& keyword : with_pairs(keywords, question.screen)) {
        const text::Tokens tokens = text::tokenize(keyword);
        if (options.size() < kMostOptions && (is_shown(tokens, screen) || names_starter(keyword)))
            options.push_back({keyword, text::shape(tokens)});
    }
    return options;
}

}  // namespace labgrade::games
