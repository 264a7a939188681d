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

/// Whether a clause is just "Winner" or "You guessed the number" of a loss, or "You never guessed"
/// of a win.
bool plainly_denies(bool won, const text::Strings& clauses, const text::PhraseBook& phrases) {
    if (!won && clauses.size() == 1 && phrases.lists("hails", text::trim(clauses[0]))) return true;
    const Announcement said = WinnerReader(phrases).read(clauses);
    // "You got it... wrong!"
    const std::string whole = text::replace_all(text::join(clauses, ""), "  ", " ");
    if ((won ? said.human_won : said.computer_won) || phrases.has("missed_it", whole)) return false;
    return std::ranges::any_of(clauses, [&](const std::string& clause) {
        const auto claim = phrases.first(won ? "says_missed" : "says_found", clause);
        if (!claim || claim->begin > 0) return false;
        const std::string rest = clause.substr(claim->end);
        return rest == " " || phrases.starts("in_tries", rest) ||
               phrases.lists("the_secret", text::trim(rest));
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

/// "Better luck next time" after every game may be a missing `else`, or only a farewell.
bool always_consoles(const Case& it, const Outcome& outcome) {
    const text::PhraseBook& phrases = it.spec.phrases;
    return !phrases.has("condition", text::join(outcome.news, "")) &&
           std::ranges::any_of(outcome.news, [&](const std::string& clause) {
               // Neither "Failed tries: 3" nor "Sorry to see you go" is comfort.
               return it.outcomes.common.contains(clause) && phrases.starts("failure", clause) &&
                      !text::contains(clause, "#") && !phrases.has("label_joint", clause);
           });
}

bool ends_a_loss_too(const Case& it, const Outcome& win) {
    return std::ranges::any_of(it.outcomes.all, [&](const Outcome& other) {
        return other.round->last().wasted && other.news == win.news;
    });
}

/// A win may give the number too, as in "Correct, it was 5".
bool praises_beside_reveal(text::Strings clauses, const text::PhraseBook& phrases) {
    for (std::string& clause : clauses) clause = phrases.without("reveals", clause);
    return WinnerReader(phrases).read(clauses).winner() == Side::Human;
}

/// A program that plays the opponent says "Hooray" when it wins, and "Oh no" when it loses.
bool may_cheer_for_itself(const text::Strings& clauses, const text::PhraseBook& phrases) {
    const std::string words = text::join(clauses, "");
    return phrases.has("speaker", words) && !phrases.has("addressee", words) &&
           !phrases.has("praise", phrases.without("cheers", words));
}

/// Whether a line, such as a score or a drawing, ends all games of this kind and no others.
bool has_line_of_its_own(const Case& it, bool won) {
    std::optional<std::set<std::string>> own;
    std::set<std::string> others;
    for (const Outcome& each : it.outcomes.all) {
        const Round& round = *each.round;
        const bool is_win = !round.meant_to_lose && each.length() < it.outcomes.limit;
        // "It took you 10 tries" follows a right last guess as it does a loss.
        const bool is_late_win = each.certain && !won;
        if (!is_win && !is_late_win && !round.last().wasted) continue;
        for (const Guess& guess : round.guesses) {
            const text::Strings lines = text::split(guess.reply, '\n');
            if (&guess != &round.last() || (is_win || is_late_win) != won) {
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

/// The ending of a game whose true result is known.
struct Telling {
    const Outcome& outcome;
    bool won = false;
    text::Strings own;  ///< The clauses that do not end every game.
    Announcement said;
    bool muddled = false;  ///< Its own words name both sides as the winner.

    [[nodiscard]] std::string truth() const { return won ? "I won this game" : "I lost this game"; }
    [[nodiscard]] const Scene& last_scene() const { return outcome.round->last().scene; }
};

class ResultJudge {
  public:
    ResultJudge(const Case& it, const Findings& findings)
        : it_(it), findings_(findings), phrases_(it.spec.phrases), reader_(phrases_) {}

    Finding judge() {
        for (const Outcome& each : it_.outcomes.all) {
            if (const auto won = true_result(each)) judge(read(each, *won));
        }
        if (verdict_.finding().status != Status::Pass) return verdict_.finding();
        if (unread_.size() < 2) {
            return untried(findings_, {"runs", "guess.limit", "win", "hints"},
                           "I could not both win and lose.");
        }
        // The two endings differ, so words that make one plain leave no doubt about the other.
        return understands_one_ ? passed() : unread_[true].finding();
    }

  private:
    /// Whether the game was won, if play alone shows it.
    [[nodiscard]] std::optional<bool> true_result(const Outcome& each) const {
        const Round& round = *each.round;
        if (it_.is_outside(round)) return std::nullopt;
        // Where guesses are miscounted, a short game may have been lost.
        if (!round.last().wasted && each.length() < it_.outcomes.limit && !round.meant_to_lose &&
            !(each.cut_short && each.lost()) &&
            (each.length() == 1 || findings_.at("guess.limit").status == Status::Pass))
            return true;
        // False hints may have ruled out the secret, and led a game that was to be lost to it.
        if (has_failed(findings_, "hints") && round.last().wasted) return std::nullopt;
        const bool ran_out = round.last().wasted && each.length() == it_.outcomes.limit;
        return ran_out || (round.meant_to_lose && each.lost()) ? std::optional(false)
                                                               : std::nullopt;
    }

    [[nodiscard]] Telling read(const Outcome& each, bool won) const {
        const std::set<std::string>& common = it_.outcomes.common;
        text::Strings own = each.news;
        std::erase_if(own, [&](auto& clause) { return common.contains(clause); });
        const Announcement own_words = reader_.read(own);
        text::Strings unscored = each.news;
        std::erase_if(unscored, [&](auto& clause) {
            return common.contains(clause) && text::contains(clause, "#");
        });
        const Announcement all_words = reader_.read(unscored);
        return {each, won, own, all_words.is_firm() || own.empty() ? all_words : own_words,
                own_words.human_won && own_words.computer_won};
    }

    void judge(const Telling& end) {
        Verdict& doubts = unread_[end.won];
        if (fails_for_false_words(end)) return;
        if (end.won && always_consoles(it_, end.outcome)) {
            verdict_.doubt(
                end.truth() +
                    ", and got the words of comfort that a loss gets. Is an else missing?",
                end.last_scene());
        }
        if (end.said.winner() == (end.won ? Side::Human : Side::Computer) ||
            (end.won && praises_beside_reveal(end.own, phrases_)) || is_bare_yes(end)) {
            understands_one_ = true;
        } else if (end.own.empty()) {
            judge_silence(end);
        } else if (!fails_for_praise_of_loss(end)) {
            (end.said.winner() || end.muddled ? verdict_ : doubts)
                .doubt(end.truth() + ", and cannot read whether the program says so.",
                       end.last_scene());
        }
    }

    /// As in "Yes, the number was 5", where a loss starts with "No".
    [[nodiscard]] bool is_bare_yes(const Telling& end) const {
        return end.won && end.own.size() == 1 && phrases_.lists("yes", text::trim(end.own[0]));
    }

    bool fails_for_false_words(const Telling& end) {
        const Outcome& each = end.outcome;
        // One ending for both results has no words of its own, but may still be praise.
        const bool praised = end.own.empty() && end.said.winner() == Side::Human;
        if (((end.won ? end.said.computer_won : end.said.human_won || praised) && !end.muddled) ||
            (plainly_denies(end.won, end.own, phrases_) && !has_failed(findings_, "hints"))) {
            verdict_.fail(end.truth() + ", but was told the opposite.", each.round->scene);
        } else if (is_told_both(it_, each, end.won) || (end.won && always_regrets(it_, each))) {
            verdict_.fail(end.truth() + ", and was told the opposite as well.", end.last_scene());
        } else if (end.won && each.length() == 1 && says_guesses_ran_out(each.news, phrases_)) {
            verdict_.fail("I won with my first guess, but was told that my guesses had run out.",
                          each.round->scene);
        } else if (end.won && !end.own.empty() && end.said.winner() == Side::Computer &&
                   ends_a_loss_too(it_, each)) {
            verdict_.fail("I won this game, and got the very words of a loss.", each.round->scene);
        } else if (!end.won && end.own.empty() &&
                   phrases_.has("failure", text::join(each.news, ""))) {
            verdict_.fail("These words of a loss are printed after a win too.", end.last_scene());
        } else {
            return false;
        }
        return true;
    }

    void judge_silence(const Telling& end) {
        const auto [known, is_new] = has_own_line_.try_emplace(end.won);
        if (is_new) known->second = has_line_of_its_own(it_, end.won);
        if (known->second) {
            verdict_.doubt(end.truth() + ", and cannot read what the program shows.",
                           end.last_scene());
        } else {
            verdict_.fail(end.truth() + ", but was not told so.", end.outcome.round->scene);
        }
    }

    /// Praise alone may be a consolation, so the wins must show that it is not.
    bool fails_for_praise_of_loss(const Telling& end) {
        if (end.won || !end.said.winner()) return false;
        const auto is_win_in_same_words = [&](const Outcome& other) {
            return other.certain && other.news == end.outcome.news;
        };
        const auto is_regretted_win = [&](const Outcome& other) {
            return !other.round->meant_to_lose && other.length() < it_.outcomes.limit &&
                   reader_.read(other.news).winner() == Side::Computer;
        };
        const Scene& scene = end.outcome.round->scene;
        if (std::ranges::any_of(it_.outcomes.all, is_win_in_same_words)) {
            verdict_.fail("I lost this game, and was praised in the very words of a win.", scene);
        } else if (!end.said.is_firm() && !may_cheer_for_itself(end.own, phrases_) &&
                   std::ranges::any_of(it_.outcomes.all, is_regretted_win)) {
            verdict_.fail("I lost this game and was congratulated, and a win was regretted.",
                          scene);
        } else {
            return false;
        }
        return true;
    }

    const Case& it_;
    const Findings& findings_;
    const text::PhraseBook& phrases_;
    WinnerReader reader_;
    Verdict verdict_;
    std::map<bool, Verdict> unread_;     ///< By whether the game was won.
    std::map<bool, bool> has_own_line_;  ///< Each takes a look at every game, and is seldom needed.
    bool understands_one_ = false;
};

}  // namespace

Finding judge_result(const Case& it, const Findings& findings) {
    return ResultJudge(it, findings).judge();
}

}  // namespace labgrade::games::higher_lower
