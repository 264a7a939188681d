#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "games/higher_lower/referee.h"

namespace labgrade::games::higher_lower {
namespace {

bool says_guesses_ran_out(const text::Strings& clauses, const text::PhraseBook& phrases) {
    return std::ranges::any_of(clauses, [&](const std::string& clause) {
        const auto place = phrases.first("no_guesses_left", clause);
        if (!place) return false;
        const std::string before = clause.substr(0, place->begin + 1);
        return !phrases.has("averted", before) && !phrases.has("negation", before) &&
               !phrases.has("hypothetical", before);
    });
}

/// Whether words that end every game are false of this one, as when an `else` is missing.
bool is_told_both(const Case& it, const Outcome& outcome, bool won) {
    const text::PhraseBook& phrases = it.spec.phrases;
    return std::ranges::any_of(outcome.news, [&](const std::string& clause) {
        return phrases.starts(won ? "says_missed" : "says_found", clause) &&
               it.outcomes.common.contains(clause) && !text::contains(clause, "#") &&
               !phrases.has("hypothetical", clause) && !phrases.has("missed_it", clause);
    });
}

/// Whether a clause is just "You guessed the number" of a loss, or "You never guessed" of a win.
bool plainly_denies(bool won, const text::Strings& clauses, const text::PhraseBook& phrases) {
    const Announcement said = WinnerReader(phrases).read(clauses);
    // "You got it... wrong!"
    const std::string whole = text::replace_all(text::join(clauses, ""), "  ", " ");
    if ((won ? said.human_won : said.computer_won) || phrases.has("missed_it", whole)) return false;
    return std::ranges::any_of(clauses, [&](const std::string& clause) {
        const auto claim = phrases.first(won ? "says_missed" : "says_found", clause);
        if (!claim || claim->begin > 0) return false;
        const std::string rest = clause.substr(claim->end);
        return rest == " " || phrases.starts("in_tries", rest);
    });
}

/// Whether "Sorry, the number was 5" ends every game, as when it stands below the loop.
bool always_regrets(const Case& it, const Outcome& outcome) {
    const text::PhraseBook& phrases = it.spec.phrases;
    return std::ranges::adjacent_find(outcome.news, [&](const auto& first, const auto& next) {
               return phrases.lists("failure", text::trim(first)) && phrases.has("reveals", next) &&
                      it.outcomes.common.contains(first) && it.outcomes.common.contains(next);
           }) != outcome.news.end();
}

/// A win may give the number too, as in "Correct, it was 5".
bool praises_beside_reveal(text::Strings clauses, const text::PhraseBook& phrases) {
    for (std::string& clause : clauses) clause = phrases.without("reveals", clause);
    return WinnerReader(phrases).read(clauses).winner() == Side::Human;
}

/// Whether a line, such as a score or a drawing, ends all games of this kind and no others.
bool has_line_of_its_own(const Case& it, bool won) {
    std::optional<std::set<std::string>> own;
    std::set<std::string> others;
    for (const Outcome& each : it.outcomes.all) {
        const Round& round = *each.round;
        const bool is_win = !round.meant_to_lose && each.length() < it.outcomes.limit;
        if (!is_win && !round.last().wasted) continue;
        for (const Guess& guess : round.guesses) {
            const text::Strings lines = text::split(guess.reply, '\n');
            if (&guess != &round.last() || is_win != won) {
                others.insert(lines.begin(), lines.end());
                continue;
            }
            if (!own) own.emplace(lines.begin(), lines.end());
            std::erase_if(*own, [&](const std::string& line) { return !text::has(lines, line); });
        }
    }
    return own && std::ranges::any_of(*own, [&](const std::string& line) {
               return !others.contains(line) && !text::trim(line).empty() &&
                      std::ranges::none_of(clause_shapes(line, it.spec.phrases), [&](auto& clause) {
                          return it.outcomes.familiar.contains(clause);
                      });
           });
}

}  // namespace

Finding judge_result(const Case& it, const Findings& findings) {
    const WinnerReader reader(it.spec.phrases);
    Verdict verdict;
    std::map<bool, Verdict> unread;  // By whether the game was won.
    std::set<bool> understood;
    std::map<bool, bool> own_lines;  // Each takes a look at every game, and is seldom needed.
    const auto has_own_line = [&](bool won) {
        if (!own_lines.contains(won)) own_lines[won] = has_line_of_its_own(it, won);
        return own_lines[won];
    };
    for (const Outcome& each : it.outcomes.all) {
        const Round& round = *each.round;
        // Where guesses are miscounted, a short game may have been lost.
        const bool won = !round.last().wasted && each.length() < it.outcomes.limit &&
                         !round.meant_to_lose && !(each.cut_short && each.lost()) &&
                         (each.length() == 1 || findings.at("guess.limit").status == Status::Pass);
        const bool lost = round.last().wasted && each.length() == it.outcomes.limit &&
                          !has_failed(findings, "hints");
        if ((!won && !lost && !(round.meant_to_lose && each.lost())) || it.is_outside(round))
            continue;
        text::Strings own = each.news;
        std::erase_if(own, [&](auto& clause) { return it.outcomes.common.contains(clause); });
        const Announcement own_words = reader.read(own);
        text::Strings unscored = each.news;
        std::erase_if(unscored, [&](auto& clause) {
            return it.outcomes.common.contains(clause) && text::contains(clause, "#");
        });
        const Announcement all_words = reader.read(unscored);
        const Announcement said = all_words.is_firm() || own.empty() ? all_words : own_words;
        const bool muddled = own_words.human_won && own_words.computer_won;
        const char* truth = won ? "won" : "lost";
        Verdict& doubts = unread[won];
        // One ending for both results has no words of its own, but may still be praise.
        const bool praised = own.empty() && said.winner() == Side::Human;
        if (((won ? said.computer_won : said.human_won || praised) && !muddled) ||
            (plainly_denies(won, own, it.spec.phrases) && !has_failed(findings, "hints"))) {
            verdict.fail(fmt::format("I {} this game, but was told the opposite.", truth),
                         round.scene);
        } else if (is_told_both(it, each, won) || (won && always_regrets(it, each))) {
            verdict.fail(fmt::format("I {} this game, and was told the opposite as well.", truth),
                         round.last().scene);
        } else if (won && each.length() == 1 && says_guesses_ran_out(each.news, it.spec.phrases)) {
            verdict.fail("I won with my first guess, but was told that my guesses had run out.",
                         round.scene);
        } else if (!won && own.empty() &&
                   it.spec.phrases.has("failure", text::join(each.news, ""))) {
            verdict.fail("These words of a loss are printed after a win too.", round.last().scene);
        } else if (said.winner() == (won ? Side::Human : Side::Computer) ||
                   (won && praises_beside_reveal(own, it.spec.phrases))) {
            understood.insert(won);
        } else if (own.empty() && has_own_line(won)) {
            verdict.doubt(
                fmt::format("I {} this game, and cannot read what the program shows.", truth),
                round.last().scene);
        } else if (own.empty()) {
            verdict.fail(fmt::format("I {} this game, but was not told so.", truth), round.scene);
        } else if (!won && said.winner() &&
                   std::ranges::any_of(it.outcomes.all, [&](const Outcome& other) {
                       return other.certain && other.news == each.news;
                   })) {
            verdict.fail("I lost this game, and was praised in the very words of a win.",
                         round.scene);
        } else if (said.winner() && !won && !said.is_firm() &&
                   std::ranges::any_of(it.outcomes.all, [&](const Outcome& other) {
                       return !other.round->meant_to_lose && other.length() < it.outcomes.limit &&
                              reader.read(other.news).winner() == Side::Computer;
                   })) {
            verdict.fail("I lost this game and was congratulated, and a win was regretted.",
                         round.scene);
        } else {
            (said.winner() || muddled ? verdict : doubts)
                .doubt(fmt::format("I {} this game, and cannot read whether the program says so.",
                                   truth),
                       round.last().scene);
        }
    }
    if (verdict.finding().status != Status::Pass) return verdict.finding();
    if (unread.size() < 2)
        return untried(findings, {"runs", "guess.limit", "win", "hints"},
                       "I could not both win and lose.");
    // The two endings differ, so words that make one of them plain leave no doubt about the other.
    return understood.empty() ? unread[true].finding() : passed();
}

}  // namespace labgrade::games::higher_lower
