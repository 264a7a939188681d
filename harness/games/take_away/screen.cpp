#include "games/take_away/screen.h"

#include <algorithm>
#include <set>
#include <utility>

#include "games/dialogue/question.h"
#include "games/take_away/row_edges.h"
#include "text/encoding.h"
#include "text/memo.h"

namespace labgrade::games::take_away {
namespace {

using text::Token;
using text::Tokens;

/// How many times the token is the glyph: "ooo" is three.
int repeats(const Token& token, const std::string& glyph) {
    if (glyph.empty() || token.text.size() % glyph.size() != 0) return 0;
    for (size_t at = 0; at < token.text.size(); at += glyph.size()) {
        if (token.text.compare(at, glyph.size(), glyph) != 0) return 0;
    }
    return static_cast<int>(token.text.size() / glyph.size());
}

/// Enough of a word to tell sentences apart, and too little to tell "penny" from "pennies".
std::string stem(const std::string& word) {
    std::string_view rest = word;
    for (int letters = 0; letters < 3 && !rest.empty(); ++letters) text::take_code_point(rest);
    return word.substr(0, word.size() - rest.size());
}

/// Whether the next word or number on either side is a zero, as in "[0, 0]".
bool is_beside_zero(text::TokenSpan tokens, size_t at) {
    const auto starts_with_zero = [](auto first, auto last) {
        const auto next = std::ranges::find_if_not(first, last, &Token::is_symbol);
        return next != last && next->text == "0";
    };
    const text::TokenSpan before = tokens.first(at);
    const text::TokenSpan after = tokens.subspan(at + 1);
    return starts_with_zero(before.rbegin(), before.rend()) ||
           starts_with_zero(after.begin(), after.end());
}

/// As in "Play again? (1 = yes, 0 = no)".
bool offers_zero(const std::string& line, const text::PhraseBook& phrases) {
    if (std::ranges::count(line, '0') != 1) return false;
    const Question question = read_question(line, phrases);
    return question.offers("0") && is_choice(question, phrases);
}

class ScreenReader {
  public:
    ScreenReader(const std::string& glyph, const text::PhraseBook& phrases)
        : glyph_(glyph), phrases_(phrases) {}

    void read_line(const std::string& printed) {
        thread_local text::Memo<std::pair<std::string, Tokens>> memo;
        const auto& [line, tokens] = memo.of(phrases_.edition() + glyph_ + " " + printed, [&] {
            const std::string parted = glyph_ == "o" ? with_rows_set_off(printed) : printed;
            return std::pair(parted, phrases_.with_number_words(text::tokenize(parted)));
        });
        const bool blank = std::ranges::all_of(
            tokens, [&](const Token& token) { return token.is_symbol() && token.text != glyph_; });
        const bool follows_gap = std::exchange(after_gap_, blank);
        if (blank) return;
        // Below the frame of a drawing, the face in "[o_o] Your move" is no part of it.
        const auto is_text = [&](const Token& token) {
            return token.is_word() && token.text.size() > 2 && repeats(token, glyph_) == 0;
        };
        if (follows_gap && tokens.front().is_symbol() && tokens.front().text != glyph_ &&
            std::ranges::any_of(tokens, is_text))
            in_row_ = false;
        ++line_;
        offers_zero_ = glyph_ == "0" && offers_zero(line, phrases_);
        auto start = tokens.begin();
        for (auto at = tokens.begin(); at != tokens.end(); ++at) {
            const bool stop =
                at->is_symbol() && at->text != glyph_ && text::contains(".!?", at->text);
            if (at + 1 != tokens.end() && (!stop || (at->text == "." && at[1].text == ".")))
                continue;
            read_sentence({start, at + 1}, line);
            start = at + 1;
        }
    }

    Screen screen;

  private:
    [[nodiscard]] bool is_glyph(text::TokenSpan tokens, size_t i) const {
        if (repeats(tokens[i], glyph_) == 0) return false;
        // "(1p)" is a coin, and "(y/n)" is none.
        if (glyph_ == "(")
            return std::ranges::count(tokens.subspan(i, std::min<size_t>(4, tokens.size() - i)),
                                      ")", &Token::text) > 0;
        if (tokens[i].text != "0") return true;
        if (offers_zero_) return false;
        // A lone zero among words is a number, unless the count beside it is 1.
        return std::ranges::count(tokens, "0", &Token::text) ==
                   std::ranges::count_if(tokens, [](auto& t) { return !t.is_symbol(); }) ||
               is_beside_zero(tokens, i) ||
               std::ranges::any_of(tokens, [](auto& t) { return t.is_number() && t.value == 1; });
    }

    void read_sentence(text::TokenSpan tokens, const std::string& line) {
        std::string slot;
        for (size_t i = 0; i < tokens.size(); ++i) {
            if (is_glyph(tokens, i) || tokens[i].is_symbol()) continue;
            if (tokens[i].is_number()) slot += "# ";
            if (tokens[i].is_word() && !phrases_.lists("filler", tokens[i].text))
                slot += stem(tokens[i].text) + " ";
        }
        const std::string sentence =
            line.substr(tokens.front().begin, tokens.back().end - tokens.front().begin);
        // A ruler, "1 2 3 4 5 6", is no news, but a sum such as "9 - 4 = 5" is.
        const bool ruler = slot.starts_with("# ") &&
                           slot.find_first_not_of("# ") == std::string::npos && slot.size() > 4 &&
                           !text::contains(sentence, "=");
        // A number may stand apart from its words, as on the next line or after "Computer took...".
        const bool ends_line = text::trim(std::string_view(line).substr(tokens.back().end)).empty();
        const bool is_open =
            slot.find('#') == std::string::npos &&
            !(ends_line && text::contains(".!?", tokens.back().text)) &&
            std::ranges::none_of(tokens, [&](auto& token) { return repeats(token, glyph_) > 0; });
        const std::string lead = std::exchange(open_words_, is_open ? slot : "");
        // With no words, only the circles tell a count from a move.
        if (slot == "# " &&
            std::ranges::any_of(tokens, [&](auto& token) { return repeats(token, glyph_) > 0; }))
            slot += glyph_ + " ";
        if (slot == "# ") slot = lead + slot;
        if (continues_rows(tokens, slot)) return;
        int place = 0;
        for (size_t i = 0; i < tokens.size(); ++i) {
            if (is_glyph(tokens, i)) {
                if (!in_row_) screen.drawings.push_back({slot, 0, line_, line_, order_++});
                Drawing& drawing = screen.drawings.back();
                drawing.count += repeats(tokens[i], glyph_);
                drawing.last_line = line_;
                if (drawing.first_line == line_) drawing.first_row = drawing.count;
                in_row_ = true;
            } else if (!tokens[i].is_symbol() && !is_face_of_coin(tokens, i)) {
                // Rows with no word or number between them are one drawing.
                in_row_ = false;
                if (!tokens[i].is_number() || ruler) continue;
                screen.mentions.push_back(
                    {slot + std::to_string(place++), sentence, tokens[i].value, line_, order_++});
            }
        }
    }

    /// Adds "Row 2: o o o" to the drawing of row 1. A count of the pile never rises like that.
    bool continues_rows(text::TokenSpan tokens, const std::string& slot) {
        const std::vector<long long> values = text::numbers({tokens.begin(), tokens.end()});
        if (!in_row_ || values.size() != 1 || screen.mentions.empty()) return false;
        Drawing& rows = screen.drawings.back();
        if (rows.slot != slot || screen.mentions.back().line != rows.first_line ||
            values.front() != screen.mentions.back().value + line_ - rows.first_line)
            return false;
        for (const Token& token : tokens) rows.count += repeats(token, glyph_);
        rows.last_line = line_;
        return true;
    }

    /// What stands inside "(1p)" or "(c)".
    [[nodiscard]] bool is_face_of_coin(text::TokenSpan tokens, size_t i) const {
        return glyph_ == "(" && in_row_ && i > 0 && tokens[i - 1].end == tokens[i].begin &&
               tokens[i - 1].text != ")";
    }

    const std::string& glyph_;
    const text::PhraseBook& phrases_;
    std::string open_words_;
    int line_ = 0;
    size_t order_ = 0;
    bool in_row_ = false;
    bool after_gap_ = false;
    bool offers_zero_ = false;
};

}  // namespace

Screen read_screen(std::string_view reply, const std::string& glyph,
                   const text::PhraseBook& phrases) {
    ScreenReader reader(glyph, phrases);
    for (const std::string& line : text::split(reply, '\n')) reader.read_line(line);
    return std::move(reader.screen);
}

std::map<std::string, int> repeated_glyphs(std::string_view reply, int at_least,
                                           const text::PhraseBook& phrases) {
    std::set<std::string> candidates;
    for (const Token& token : text::tokenize(reply)) {
        std::string_view rest = token.text;
        text::take_code_point(rest);
        const std::string first = token.text.substr(0, token.text.size() - rest.size());
        const bool repeated = repeats(token, first) > 0 || token.text.starts_with("oooo");
        if (repeated && (!token.is_number() || first == "0")) candidates.insert(first);
    }
    std::map<std::string, int> sizes;
    for (const std::string& glyph : candidates) {
        for (const Drawing& drawing : read_screen(reply, glyph, phrases).drawings) {
            if (drawing.count >= at_least) sizes.try_emplace(glyph, drawing.count);
        }
    }
    return sizes;
}

int distance(const Drawing& drawing, const Mention& mention) {
    return std::max({0, drawing.first_line - mention.line, mention.line - drawing.last_line});
}

}  // namespace labgrade::games::take_away
