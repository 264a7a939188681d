#include "games/dialogue/question.h"

#include <algorithm>

#include "games/dialogue/options.h"
#include "text/memo.h"

namespace labgrade::games {
namespace {

using text::PhraseBook;

constexpr size_t kLongestQuestion = 1500;
constexpr size_t kLongestMenu = 12;
constexpr long kSentencesInView = 6;
constexpr long kMostStatusLines = 2;

size_t word_count(const Sentence& sentence) {
    return static_cast<size_t>(std::ranges::count_if(sentence.tokens, &text::Token::is_word));
}

/// The shape, less any row of pennies, so that one prompt has one shape.
std::string steady_shape(const Sentence& sentence) {
    text::Tokens kept;
    for (const text::Token& token : sentence.tokens) {
        const bool repeats_number = token.is_number() && !kept.empty() && kept.back().is_number();
        if (!token.is_symbol() && !repeats_number &&
            token.text.find_first_not_of('o') != std::string::npos)
            kept.push_back(token);
    }
    return text::shape(kept);
}

bool has_question_mark(const Sentence& sentence) {
    return std::ranges::any_of(sentence.tokens, [](auto& token) { return token.text == "?"; });
}

/// Whether the last token is the 2 of "1.computer 2.user".
bool continues_list(const text::Tokens& tokens) {
    return !tokens.empty() && tokens.back().is_number() &&
           std::ranges::adjacent_find(tokens, [&](auto& key, auto& stop) {
               return key.is_number() && std::abs(key.value - tokens.back().value) == 1 &&
                      stop.text == ".";
           }) != tokens.end();
}

/// "Again...? y... or... n" is one sentence, so its dots are left out.
text::Tokens without_hesitation(std::string_view printed) {
    constexpr size_t kLongestKey = 3;
    text::Tokens line = text::tokenize(printed);
    if (!text::contains(printed, "..")) return line;
    const auto mark = std::ranges::find(line, "?", &text::Token::text);
    const bool only_keys_follow = std::all_of(mark, line.end(), [&](const text::Token& token) {
        return token.is_symbol() || token.text.size() <= kLongestKey;
    });
    if (mark == line.end() || !only_keys_follow) return line;
    const auto is_dot = [](const text::Token& token) { return token.text == "."; };
    const auto first = std::find_if_not(std::reverse_iterator(mark), line.rend(), is_dot).base();
    line.erase(std::remove_if(first, line.end(), is_dot), line.end());
    return line;
}

/// Parts a line after "." or "!", but not after the "1." or "a." of a menu, or the "10." of a
/// numbered prompt. Drops decoration.
void add_sentences(std::string_view line, std::vector<Sentence>& sentences) {
    text::Tokens tokens;
    const auto finish = [&] {
        const auto is_decoration = [](const text::Token& token) {
            return token.is_symbol() || token.text == text::lower(kPlayerName);
        };
        if (!std::ranges::all_of(tokens, is_decoration)) sentences.push_back({line, tokens});
        tokens.clear();
    };
    for (text::Token& token : without_hesitation(line)) {
        const bool after_key =
            !tokens.empty() && tokens.back().text.size() == 1 && !tokens.back().is_symbol() &&
            (tokens.size() == 1 || tokens.back().begin > tokens.rbegin()[1].end + 1 ||
             tokens.rbegin()[1].is_symbol() || (tokens.size() > 2 && tokens[1].text == ".") ||
             (tokens.back().value == 1 && text::contains(line.substr(token.end), " 2.")));
        const bool after_enclosed_key = tokens.size() > 2 && tokens.rbegin()[1].text.size() == 1 &&
                                        text::contains("[(", tokens.rbegin()[2].text) &&
                                        text::contains("])", tokens.back().text);
        const bool after_ordinal = token.text == "." && text::numbers(tokens).size() == 1 &&
                                   std::ranges::none_of(tokens, &text::Token::is_word);
        const bool ends = token.text == "!" || (token.text == "." && !after_key && !after_ordinal &&
                                                !after_enclosed_key && !continues_list(tokens));
        tokens.push_back(std::move(token));
        if (ends) finish();
    }
    finish();
}

/// The last sentences of a reply: at least `wanted` of them, if it has as many.
std::vector<Sentence> last_sentences(std::string_view reply, size_t wanted) {
    if (reply.size() > kLongestQuestion) reply.remove_prefix(reply.size() - kLongestQuestion);
    std::vector<Sentence> sentences;
    while (!reply.empty() && sentences.size() < wanted) {
        const size_t start = reply.rfind('\n') + 1;  // npos wraps to 0
        std::vector<Sentence> line;
        add_sentences(reply.substr(start), line);
        sentences.insert(sentences.begin(), line.begin(), line.end());
        reply = reply.substr(0, start == 0 ? 0 : start - 1);
    }
    return sentences;
}

/// "Choose y or n" says how to answer, so the question is the sentence before it.
bool only_lists_keys(const Sentence& sentence, const PhraseBook& phrases) {
    return word_count(sentence) >= 2 &&
           std::ranges::all_of(
               sentence.tokens,
               [&](const text::Token& token) {
                   const auto is = [&](const char* set) { return phrases.lists(set, token.text); };
                   return token.is_symbol() ||
                          (token.is_word() &&
                           (token.text.size() == 1 || is("type") || is("or") || is("yes") ||
                            is("no") || is("label_joint") || is("plain")));
               }) &&
           read_options({sentence}, phrases).size() >= 2;
}

bool is_bare_yes_or_no(const Sentence& sentence, const PhraseBook& phrases) {
    return std::ranges::all_of(sentence.tokens, [&](const text::Token& token) {
        const auto is = [&](const char* set) { return phrases.lists(set, token.text); };
        return token.is_symbol() || is("yes") || is("or") || is("no");
    });
}

void settle_purposes(Question& question, const PhraseBook& phrases) {
    for (Option& option : question.options)
        option.purpose = read_purpose(option, question, phrases);
}

/// "3 Search" has no mark of a menu, but for the "4 Quit" below it.
bool is_item_before(const Sentence& line, const Sentence& item) {
    const auto is_bare = [](const text::Tokens& tokens) {
        return tokens.size() > 1 && tokens[0].is_number() && tokens[1].is_word();
    };
    return is_bare(line.tokens) && is_bare(item.tokens) &&
           line.tokens[0].value + 1 == item.tokens[0].value;
}

/// Where a menu starts that a line or two, such as the score, parts from a terse prompt.
std::optional<size_t> menu_above_status(const std::vector<Sentence>& sentences,
                                        const PhraseBook& phrases) {
    const auto is_item = [&](const Sentence& each) { return is_menu_line(each, phrases); };
    const auto last = std::find_if(sentences.rbegin() + 1, sentences.rend(), is_item);
    const auto top = std::find_if_not(last, sentences.rend(), is_item);
    if (word_count(sentences.back()) > 2 ||
        phrases.has("asks_guess", steady_shape(sentences.back())) ||
        last - sentences.rbegin() > kMostStatusLines + 1 || top - last < 2)
        return std::nullopt;
    Question menu{.options = read_options({top.base(), last.base()}, phrases)};
    settle_purposes(menu, phrases);
    if (!is_choice(menu, phrases)) return std::nullopt;
    return static_cast<size_t>(top.base() - sentences.begin());
}

/// The same for a question of yes or no, over a prompt that asks for nothing in particular.
std::optional<size_t> question_above_status(const std::vector<Sentence>& sentences,
                                            const PhraseBook& phrases) {
    const auto says_any = [&](const Sentence& sentence, std::initializer_list<const char*> sets) {
        return std::ranges::any_of(
            sets, [&](const char* set) { return phrases.has(set, steady_shape(sentence)); });
    };
    const auto asked = std::find_if(sentences.rbegin(), sentences.rend(), has_question_mark);
    if (asked == sentences.rend() || asked - sentences.rbegin() > kMostStatusLines + 1 ||
        !text::numbers(sentences.back().tokens).empty() ||
        says_any(sentences.back(), {"asks_guess", "asks_move", "name", "pause"}))
        return std::nullopt;
    const auto first = asked.base() - 1;
    if (!Question{.options = read_options({first, sentences.end()}, phrases)}.is_yes_or_no() &&
        !says_any(*first, {"offers_game", "first"}))
        return std::nullopt;
    return static_cast<size_t>(first - sentences.begin());
}

/// As in "Type F to go first. Press Enter to go second", where Enter is one of two answers.
bool offers_key_or_enter(const std::vector<Sentence>& sentences, const PhraseBook& phrases) {
    if (sentences.size() < 2 || !phrases.has("pause", steady_shape(sentences.back()))) return false;
    const Sentence& offer = sentences.rbegin()[1];
    const std::vector<Option> options = read_options({offer}, phrases);
    return offer.line.data() == sentences.back().line.data() && is_menu_line(offer, phrases) &&
           options.size() == 1 && !options.front().answer.empty();
}

/// Whether the lines from `first` are high scores or a tagged log, over a whole question.
bool is_under_ranking(const std::vector<Sentence>& sentences, size_t first,
                      const PhraseBook& phrases) {
    const Sentence& last = sentences.back();
    const Sentence& top = sentences[first];
    if (first + 1 == sentences.size() || !has_question_mark(last) ||
        !text::numbers(last.tokens).empty() ||
        !(top.tokens.front().is_number() || top.tag().size() > 1))
        return false;
    return Question{.options = read_options({last}, phrases)}.is_yes_or_no();
}

/// The side of a "(y/n)" or "yes or no" that holds the question. "Y or N to quit" stays whole, as
/// its words may be said of either key.
text::Tokens beside_yes_or_no(const text::Tokens& tokens, const PhraseBook& phrases) {
    const auto is = [&](const text::Token& token, const char* set) {
        return phrases.lists(set, token.text);
    };
    const auto is_trim = [](const text::Token& token) {
        return token.is_symbol() && token.text != "?";
    };
    const auto yes = std::ranges::find_if(tokens, [&](auto& token) { return is(token, "yes"); });
    if (yes == tokens.end()) return tokens;
    const auto no = std::find_if_not(
        yes + 1, tokens.end(), [&](auto& token) { return is_trim(token) || is(token, "or"); });
    if (no == tokens.end() || !is(*no, "no")) return tokens;
    const bool keys_lead = std::all_of(tokens.begin(), yes, [&](auto& token) {
        return is_trim(token) || is(token, "type") || is(token, "polite");
    });
    if (!keys_lead) return {tokens.begin(), yes};
    const text::Tokens rest(std::find_if_not(no + 1, tokens.end(), is_trim), tokens.end());
    return !rest.empty() && is(rest.front(), "label_joint") &&
                   phrases.has("quit", text::shape(rest))
               ? tokens
               : rest;
}

/// What follows a question mark or a bracket only says how to answer.
std::string what_is_asked(const text::Tokens& sentence, const PhraseBook& phrases) {
    const text::Tokens tokens = beside_yes_or_no(sentence, phrases);
    return text::shape({tokens.begin(), std::ranges::find_if(tokens, [&](const text::Token& token) {
                            const bool is_bracket = token.text == "(" || token.text == "[";
                            return token.text == "?" || (is_bracket && &token != tokens.data());
                        })});
}

Question parse_question(std::string_view reply, const PhraseBook& phrases) {
    std::vector<Sentence> sentences = last_sentences(reply, kLongestMenu);
    if (sentences.empty()) return {" ", " ", " ", {}};
    const char* const top =
        sentences.rbegin()[std::min(kSentencesInView, std::ssize(sentences)) - 1].line.data();
    size_t first = sentences.size() - 1;
    while (first > 0 && (is_menu_line(sentences[first - 1], phrases) ||
                         (first + 1 < sentences.size() &&
                          is_item_before(sentences[first - 1], sentences[first]))))
        --first;
    if (is_under_ranking(sentences, first, phrases)) {
        first = sentences.size() - 1;
    } else if (first + 1 == sentences.size()) {
        const auto menu = menu_above_status(sentences, phrases);
        first = menu ? *menu : question_above_status(sentences, phrases).value_or(first);
    }
    const bool complete = has_question_mark(sentences[first]) && word_count(sentences[first]) > 2 &&
                          !is_bare_yes_or_no(sentences[first], phrases);
    if (first > 0 && !complete &&
        (has_question_mark(sentences[first - 1]) ||
         (first + 1 == sentences.size() && only_lists_keys(sentences[first], phrases)) ||
         (first + 1 == sentences.size() && word_count(sentences[first]) <= 2 &&
          !is_menu_line(sentences[first], phrases) &&
          read_options({sentences[first - 1]}, phrases).size() >= 2))) {
        --first;
    }
    sentences.erase(sentences.begin(), sentences.begin() + static_cast<long>(first));

    Question question;
    question.screen = reply.substr(static_cast<size_t>(top - reply.data()));
    const Sentence& head = sentences.front();
    question.text = reply.substr(static_cast<size_t>(head.line.data() - reply.data()) +
                                 head.tokens.front().begin);
    question.prompt = steady_shape(sentences.back());
    for (const Sentence& sentence : sentences) {
        question.whole += steady_shape(sentence);
        question.has_tags = question.has_tags || !sentence.tag().empty();
    }
    const bool has_colon = head.tokens.size() > 1 && head.tokens[1].text == ":";
    question.speaker = has_colon ? head.tokens[0].text : head.tag();
    question.asked = what_is_asked(head.tokens, phrases);
    question.options = read_options(sentences, phrases);
    settle_purposes(question, phrases);
    question.other_words = read_other_words(sentences.back(), phrases);
    return question;
}

}  // namespace

bool is_number(const std::string& answer) {
    return !answer.empty() && answer.find_first_not_of("-0123456789") == std::string::npos;
}

bool Question::is_yes_or_no() const {
    return std::ranges::count(options, 1, &Option::assent) > 0 &&
           std::ranges::count(options, -1, &Option::assent) > 0;
}

const std::string& Question::answer_for(bool yes) const {
    return std::ranges::find(options, yes ? 1 : -1, &Option::assent)->answer;
}

std::string read_prompt(std::string_view reply) {
    thread_local text::Memo<std::string> memo;
    return memo.of(std::string(reply), [&] {
        const auto sentences = last_sentences(reply, 1);
        return sentences.empty() ? " " : steady_shape(sentences.back());
    });
}

Question read_question(std::string_view reply, const PhraseBook& phrases) {
    thread_local text::Memo<Question> memo;
    return memo.of(phrases.edition() + std::string(reply),
                   [&] { return parse_question(reply, phrases); });
}

bool is_pause(std::string_view reply, const PhraseBook& phrases) {
    std::string prompt = read_prompt(reply);
    // A lone "[Enter]" names the key, where "Enter:" asks for a value.
    const std::string_view line = text::last_line(reply);
    if (std::ranges::count(prompt, ' ') == 2 && line.find_first_of("[(<") != std::string_view::npos)
        prompt = " press" + prompt;
    const bool offers_both = phrases.has("offers_game", prompt) && phrases.has("quit", prompt);
    return phrases.has("pause", prompt) && !offers_both && !phrases.has("not_a_pause", prompt) &&
           !offers_key_or_enter(last_sentences(reply, 2), phrases) &&
           std::ranges::none_of(read_question(reply, phrases).options, [&](const Option& option) {
               return !option.answer.empty() &&
                      (option.assent != 0 || phrases.has("quit", option.label));
           });
}

std::optional<std::string> confirmation(std::string_view reply, const PhraseBook& phrases) {
    if (std::ranges::count(text::trim(reply), '\n') > 1) return std::nullopt;
    const Question question = read_question(reply, phrases);
    // "Submit 50? (y/n)", with nothing before it.
    const bool repeats_move = text::contains(question.asked, "#") &&
                              text::shape(text::tokenize(reply)).starts_with(question.asked);
    if (!question.is_yes_or_no() || (!repeats_move && !phrases.has("confirms", question.whole)) ||
        phrases.has("offers_game", question.whole) ||
        (phrases.has("undoes", question.asked) && !phrases.has("confirms", question.asked)))
        return std::nullopt;
    return question.answer_for(true);
}

}  // namespace labgrade::games
