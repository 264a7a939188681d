#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "games/take_away/referee.h"

namespace labgrade::games::take_away {
namespace {

constexpr int kTurnsToLearnNames = 30;
constexpr int kPlainestWords = 3;  ///< As in "the computer wins", which nobody misreads.

/// Reads endings, leaving out what is printed in the middle of games or whoever wins.
class EndingReader {
  public:
    explicit EndingReader(const Case& it) : phrases_(it.phrases), sides_(it.phrases) {
        learn_names(it);
        it.for_fair_exchanges([&](const Round& round, const Exchange& exchange) {
            if (exchange.over && !round.winner) return;
            if (!exchange.over &&
                (exchange.kind == Exchange::Kind::Opening || &round - it.record.rounds.data() > 40))
                return;
            std::set<std::string>& seen = exchange.over ? endings_[*round.winner] : familiar_;
            for (std::string& clause : sides_.clauses_of(exchange.reply)) {
                if (exchange.over && text::contains(clause, " player0 ") &&
                    phrases_.has("wins", clause))
                    sides_.count_from_zero();
                seen.insert(std::move(clause));
            }
        });
    }

    [[nodiscard]] const WinnerReader& sides() const { return sides_; }

    /// The clauses that tell this ending from those of the other side's wins.
    [[nodiscard]] text::Strings own_clauses(const std::string& reply, Side winner) const {
        text::Strings clauses = news(reply);
        std::erase_if(clauses, [&](auto& clause) { return follows(other(winner), clause); });
        return clauses;
    }

    [[nodiscard]] Announcement read(const std::string& reply) const {
        text::Strings plain;
        text::Strings numbered;
        text::Strings shared;
        for (const std::string& clause : news(reply)) {
            const bool common = follows(Side::Human, clause) && follows(Side::Computer, clause);
            // A clause with a number is likelier to be the score than the result.
            if (!text::contains(clause, "#")) {
                (common ? shared : plain).push_back(clause);
            } else if (!common && endings_.size() == 2) {
                numbered.push_back(clause);
            }
        }
        for (const text::Strings* clauses : {&plain, &shared, &numbered}) {
            if (const Announcement said = sides_.read(*clauses); said.is_firm()) return said;
        }
        return sides_.read(plain);
    }

    /// Whether a clause that names this winner follows the other side's wins too.
    [[nodiscard]] bool always_names(Side winner) const {
        if (endings_.size() < 2) return false;
        return std::ranges::any_of(endings_.at(other(winner)), [&](const std::string& clause) {
            const Announcement said = sides_.read({clause});
            return follows(winner, clause) && !familiar_.contains(clause) &&
                   !text::contains(clause, "#") && said.is_firm() && said.winner() == winner;
        });
    }

    /// As in "Well done, HAL, you won", where the name is one that only this program knows.
    [[nodiscard]] bool may_address_the_winner() const {
        if (!always_names(Side::Human)) return false;
        const text::Strings clauses = marks_of(Side::Computer);
        return !sides_.read(clauses).computer_won &&
               std::ranges::any_of(clauses, [&](const std::string& clause) {
                   return phrases_.has("praise", clause) || std::ranges::count(clause, ' ') == 2;
               });
    }

    [[nodiscard]] bool calls_it_a_tie(const std::string& reply, Side winner) const {
        return std::ranges::any_of(own_clauses(reply, winner), [&](const std::string& clause) {
            return phrases_.has("tie", clause) && !text::contains(clause, "#");
        });
    }

    /// Words that only ever follow this side's wins, while the other side's are told rightly, are
    /// likelier misread by us than mistyped by the student.
    [[nodiscard]] bool may_be_misread(const std::string& reply, Side winner) const {
        if (endings_.size() < 2 ||
            sides_.read(own_clauses(reply, winner)).winner() != other(winner))
            return false;
        const bool others_are_right =
            sides_.read(marks_of(other(winner))).winner() == other(winner);
        return others_are_right &&
               !std::ranges::any_of(own_clauses(reply, winner), [&](auto& each) {
                   return std::ranges::count(each, ' ') <= kPlainestWords + 1 &&
                          sides_.read({each}).is_firm();
               });
    }

    /// Whether it has a clause that only this side's wins have had.
    [[nodiscard]] bool resembles_win_of(Side side, const std::string& reply) const {
        return std::ranges::any_of(news(reply), [&](auto& clause) {
            return follows(side, clause) && !follows(other(side), clause) &&
                   !text::contains(clause, "#");
        });
    }

    /// Whether both results have words of their own, and this ending has only what they share.
    [[nodiscard]] bool has_no_result(const std::string& reply) const {
        return endings_.size() == 2 && !marks_of(Side::Human).empty() &&
               !marks_of(Side::Computer).empty() && own_clauses(reply, Side::Human).empty() &&
               own_clauses(reply, Side::Computer).empty();
    }

  private:
    void learn_names(const Case& it) {
        int turns_left = kTurnsToLearnNames;
        it.for_fair_exchanges([&](const Round& /*round*/, const Exchange& exchange) {
            if (exchange.over || exchange.kind == Exchange::Kind::Opening ||
                !exchange.reading.report || --turns_left < 0)
                return;
            sides_.learn_computer_name(exchange.reading.report->sentence);
            sides_.learn_turn_names(clause_shapes(exchange.reply, phrases_));
        });
    }

    /// The clauses, scores aside, that follow this side's wins alone.
    [[nodiscard]] text::Strings marks_of(Side winner) const {
        text::Strings clauses(endings_.at(winner).begin(), endings_.at(winner).end());
        std::erase_if(clauses, [&](auto& each) {
            return familiar_.contains(each) || follows(other(winner), each) ||
                   text::contains(each, "#");
        });
        return clauses;
    }

    [[nodiscard]] bool follows(Side winner, const std::string& clause) const {
        return endings_.contains(winner) && endings_.at(winner).contains(clause);
    }

    [[nodiscard]] text::Strings news(const std::string& reply) const {
        text::Strings clauses = sides_.clauses_of(reply);
        std::erase_if(clauses, [&](auto& clause) { return familiar_.contains(clause); });
        return clauses;
    }

    const text::PhraseBook& phrases_;
    WinnerReader sides_;
    std::set<std::string> familiar_;
    std::map<Side, std::set<std::string>> endings_;
};

/// Whether every ending calls the winner "player 1" if it moved first, and else "player 2".
bool names_winner_by_order(const Case& it) {
    std::set<std::pair<Side, Side>> cases;
    for (const Round& round : it.record.rounds) {
        if (!round.fair || !round.winner) continue;
        const bool first = round.winner == round.starter;
        const auto names = [&](const std::string& clause) {
            return it.phrases.has("wins", clause) && !text::contains(clause, "#") &&
                   text::contains(clause, first ? " player1 " : " player2 ") &&
                   !text::contains(clause, first ? " player2 " : " player1 ");
        };
        if (std::ranges::none_of(clause_shapes(round.exchanges.back().reply, it.phrases), names))
            return false;
        cases.emplace(round.starter, *round.winner);
    }
    return cases.size() == 4;
}

/// Whether each side's wins always have a line that the other's never have, as with "Winner: 1".
bool endings_differ(const Case& it) {
    std::map<std::string, std::map<Side, int>> counts;
    std::map<Side, int> wins;
    for (const Round& round : it.record.rounds) {
        if (!round.fair || !round.winner) continue;
        ++wins[*round.winner];
        const text::Strings lines = text::split(round.exchanges.back().reply, '\n');
        for (const std::string& line : std::set(lines.begin(), lines.end())) {
            const std::string words = text::shape(text::tokenize(line));
            if (it.phrases.has("wins", words) || it.phrases.has("loses", words))
                ++counts[line][*round.winner];
        }
    }
    return wins.size() == 2 && std::ranges::all_of(wins, [&](const auto& side) {
               return std::ranges::any_of(counts, [&](const auto& line) {
                   return line.second == std::map<Side, int>{side};
               });
           });
}

bool goes_on_when_empty(const Exchange& last, const EndingReader& reader) {
    const Announcement said = reader.read(last.reply);
    if (last.over || last.refused || last.piles.empty()) return false;
    // After a result, the prompt may be the next game's, unless play went on below zero.
    return (last.piles.back() == 0 && !said.winner() && !said.is_firm()) ||
           (last.piles.back() < 0 && last.move == last.before);
}

Finding judge_winner(const Case& it, const EndingReader& reader, const Findings& findings) {
    const bool by_order = names_winner_by_order(it);
    const bool differ = endings_differ(it);
    Verdict verdict;
    std::map<Side, Verdict> unread;
    std::set<Side> understood;
    for (const Round& round : it.record.rounds) {
        const Exchange& last = round.exchanges.back();
        if (!round.fair || last.kind != Exchange::Kind::Legal) continue;
        // A game that stops at one penny has no ending for a computer that takes them all.
        const bool follows_wrong_endgame =
            last.faced > 1 && last.left == 0 && has_failed(findings, "computer.endgame");
        if (goes_on_when_empty(last, reader) && !follows_wrong_endgame)
            verdict.fail("The last one was taken, but I was asked for another move.", last.scene);
        if (!round.finished) continue;
        if (!round.winner) {
            if (last.left > 1)
                verdict.fail(
                    fmt::format("The game ended with {} still left.", last.left.value_or(0)),
                    last.scene);
            continue;
        }
        const Side winner = *round.winner;
        const Announcement said = reader.read(last.reply);
        const bool says_nothing_else =
            !reader.sides().read(reader.own_clauses(last.reply, winner)).winner();
        const std::string truth =
            fmt::format("The last one fell to {}, so {} won",
                        (winner == Side::Human) == it.game.last_loses ? "the computer" : "me",
                        winner == Side::Human ? "I" : "the computer");
        Verdict& doubts = unread[winner];
        const bool says_otherwise = !by_order && said.is_firm() && said.winner() == other(winner);
        if (says_otherwise && reader.may_be_misread(last.reply, winner)) {
            verdict.doubt(truth + ". This ending is its own, but seems to say otherwise.",
                          last.scene);
        } else if (says_otherwise) {
            verdict.fail(truth + ", but the program says otherwise.", last.scene);
        } else if (!by_order && said.winner() == winner && says_nothing_else &&
                   reader.always_names(winner)) {
            verdict.fail("The program names this winner whoever has won.", last.scene);
        } else if (by_order || said.winner() == winner) {
            understood.insert(winner);
        } else if (!said.winner() && reader.calls_it_a_tie(last.reply, winner)) {
            verdict.fail(truth + ", but the program calls it a draw.", last.scene);
        } else if (!differ && reader.own_clauses(last.reply, winner).empty()) {
            verdict.fail(truth + ", and the program does not say so.", last.scene);
        } else {
            (said.winner() || said.is_firm() ? verdict : doubts)
                .doubt(truth + ". I cannot read whether the program says so.", last.scene);
        }
    }
    if (verdict.has_failed() && reader.may_address_the_winner()) {
        Finding doubt = verdict.finding();
        doubt.status = Status::Review;
        doubt.message =
            "Both endings say that \"you\" won, and seem to address someone by name. Is it the "
            "winner?";
        return doubt;
    }
    if (verdict.finding().status != Status::Pass) return verdict.finding();
    if (unread.size() < 2) {
        return untried(
            findings,
            {"runs", "pile.arithmetic", "computer.range", "computer.endgame", "move.range"},
            "I could not both win and lose.");
    }
    // The two endings differ, so words that make one of them plain leave no doubt about the other.
    return understood.empty() ? unread[Side::Human].finding() : passed();
}

/// Whether the very same crash or hang comes of other moves too, and so is charged elsewhere.
bool is_known_fault(const Case& it, const Reply& fault) {
    if (!is_fault(fault.ending)) return false;
    const auto is_same = [&, told = describe_fault(fault)](const Reply& other) {
        return other.ending == fault.ending && describe_fault(other) == told &&
               other.location.value_or(Location{}).line == fault.location.value_or(Location{}).line;
    };
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        const Exchange& last = round.exchanges.back();
        return (round.fair || last.kind == Exchange::Kind::OutOfRange) &&
               is_same(last.scene.last_reply());
    });
}

Finding judge_overdraw(const Case& it, const EndingReader& reader, const Findings& findings) {
    Verdict own;
    Verdict consequences;
    bool tried = false;
    for (const Round& round : it.record.rounds) {
        for (const Exchange& exchange : round.exchanges) {
            tried = tried || exchange.kind == Exchange::Kind::Overdraw;
        }
        const Exchange& last = round.exchanges.back();
        if (last.kind != Exchange::Kind::Overdraw || last.refused) continue;
        const Exchange& before = round.exchanges.rbegin()[1];
        // A range that is checked only once lets any second try through.
        const bool is_excused =
            (has_failed(findings, "move.range") && before.refused &&
             (before.kind == Exchange::Kind::OutOfRange || !it.refuses_try(2))) ||
            is_known_fault(it, last.scene.last_reply());
        Verdict& verdict = is_excused ? consequences : own;
        const std::string move = fmt::format(
            "{}I took {} when only {} remained",
            before.refused ? fmt::format("Straight after {} was refused, ", before.move) : "",
            last.move, last.before);
        const bool negative =
            std::ranges::any_of(last.piles, [](int pile) { return pile < 0; }) ||
            std::ranges::count(last.reading.other_numbers, last.before - last.move) > 0;
        const Announcement words = reader.read(last.reply);
        const auto said = words.winner();
        if (is_fault(last.scene.last_reply().ending)) {
            verdict.fail(move + ", and the program " + describe_fault(last.scene.last_reply()),
                         last.scene);
        } else if (negative) {
            verdict.fail(move + ", and the program showed a negative count.", last.scene);
        } else if (!last.over) {
            verdict.fail(move + ". That was not refused, and did not lose the game.", last.scene);
        } else if (reader.resembles_win_of(Side::Computer, last.reply) &&
                   !reader.resembles_win_of(Side::Human, last.reply)) {
            continue;
        } else if (said == Side::Human ||
                   (words.human_won && reader.resembles_win_of(Side::Human, last.reply))) {
            verdict.fail(move + ", and was given the win.", last.scene);
        } else if (!said && reader.has_no_result(last.reply)) {
            verdict.fail(move + ". The game ended, but I was not told that I had lost.",
                         last.scene);
        } else if (!said) {
            verdict.doubt(move + ". The game ended, and I cannot read who won.", last.scene);
        }
    }
    if (consequences.has_failed() && !own.has_failed())
        return skipped_for(has_failed(findings, "move.range") ? "move.range" : "runs");
    return tried ? own.finding()
                 : untried(findings, {"runs", "pile.arithmetic", "pile.start", "move.range"},
                           "I was never left few enough to try it.");
}

/// A refused number may still be taken, or counted as a turn, and show only in the result.
void judge_endings_after_refusals(const Case& it, const EndingReader& reader, Findings& findings) {
    for (const char* rule : {"winner", "move.range", "move.overdraw", "pile.arithmetic"}) {
        if (findings[rule].status != Status::Pass) return;
    }
    if (names_winner_by_order(it)) return;
    Verdict verdict;
    bool only_after_overdraws = true;
    for (const Round& round : it.record.rounds) {
        if (round.fair || !round.winner) continue;
        const std::string& reply = round.exchanges.back().reply;
        const Side loser = other(*round.winner);
        if (reader.read(reply).winner() != loser || !reader.resembles_win_of(loser, reply) ||
            reader.resembles_win_of(*round.winner, reply))
            continue;
        const Exchange& before = round.exchanges.rbegin()[1];
        only_after_overdraws = only_after_overdraws && before.kind == Exchange::Kind::Overdraw;
        verdict.fail(
            fmt::format("In a game with a refused move, {}, but the program says otherwise.",
                        loser == Side::Human ? "the computer won" : "I won"),
            round.scene);
    }
    if (verdict.has_failed())
        findings[only_after_overdraws ? "move.overdraw" : "winner"] = verdict.finding();
}

Finding judge_tally(const Case& it, const EndingReader& reader, const Findings& findings) {
    const auto status = [&](const Sitting& sitting) {
        Status best = Status::Fail;
        for (const std::string* text : {&sitting.farewell, &sitting.last_ending}) {
            const Status read =
                read_tally(*text, sitting.wins, sitting.losses, reader.sides(), it.phrases);
            if (read == Status::Pass || best == Status::Fail) best = read;
        }
        return best;
    };
    if (std::ranges::none_of(it.record.sittings, &Sitting::fair))
        return untried(findings, {"runs", "replay", "pile.start", "pile.arithmetic", "winner"},
                       "I could not play to the end and quit.");
    // Small counts may be spelt out or turn up by chance, so the long sittings decide.
    const auto size = [](const Sitting& sitting) {
        return sitting.fair ? std::min(sitting.wins + sitting.losses, 20) : 0;
    };
    const int longest = size(*std::ranges::max_element(it.record.sittings, {}, size));
    const bool long_ones_hold =
        std::ranges::all_of(it.record.sittings, [&](const Sitting& sitting) {
            return size(sitting) < longest || status(sitting) == Status::Pass;
        });
    // Those with illegal moves decide only if all others hold, and the moves were handled rightly.
    const bool tries_unfair = findings.at("move.range").status == Status::Pass &&
                              findings.at("move.overdraw").status == Status::Pass &&
                              std::ranges::all_of(it.record.sittings, [&](const Sitting& sitting) {
                                  return !sitting.fair || status(sitting) == Status::Pass;
                              });
    if (long_ones_hold && !tries_unfair) return passed();
    Verdict verdict;
    for (const Sitting& sitting : it.record.sittings) {
        if (sitting.fair == long_ones_hold) continue;
        const std::string truth =
            fmt::format("I won {} and lost {}{}", text::counted(sitting.wins, "game", "games"),
                        sitting.losses, sitting.fair ? "" : ", and tried illegal moves on the way");
        if (status(sitting) == Status::Fail)
            verdict.fail(truth + ", but the program does not show that.", sitting.scene);
        if (status(sitting) == Status::Review && sitting.fair)
            verdict.doubt(truth + ". The program shows only one of the two.", sitting.scene);
    }
    return verdict.finding();
}

/// Whether every sitting closes with numbers that could be a score, true or not.
bool shows_a_score(const Case& it) {
    return std::ranges::all_of(it.record.sittings, [&](const Sitting& sitting) {
        if (!sitting.fair) return true;
        std::vector<long long> values = text::numbers(it.phrases.with_number_words(
            text::tokenize(sitting.last_ending + "\n" + sitting.farewell)));
        values.push_back(0);
        // A game that ends wrongly may be counted twice, or not at all.
        const auto is_score = [&](const std::string& clause) {
            return text::contains(clause, "#") &&
                   (it.phrases.has("wins", clause) || it.phrases.has("loses", clause));
        };
        return std::ranges::any_of(
                   values,
                   [&](long long value) {
                       return std::ranges::count(values, sitting.wins + sitting.losses - value) > 0;
                   }) ||
               std::ranges::any_of(clause_shapes(sitting.farewell, it.phrases), is_score);
    });
}

}  // namespace

void judge_endings(const Case& it, Findings& findings) {
    const EndingReader reader(it);
    findings["winner"] = judge_winner(it, reader, findings);
    findings["move.overdraw"] = judge_overdraw(it, reader, findings);
    judge_endings_after_refusals(it, reader, findings);
    findings["tally"] = judge_tally(it, reader, findings);
    excuse(findings, "winner", {"pile.arithmetic", "computer.range"});
    if (shows_a_score(it))
        excuse(findings, "tally", {"winner", "pile.arithmetic", "computer.range"});
}

}  // namespace labgrade::games::take_away
