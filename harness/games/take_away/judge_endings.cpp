#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "games/take_away/clues.h"
#include "games/take_away/ending_reader.h"

namespace labgrade::games::take_away {
namespace {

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

/// A computer that always leaves one takes -1 from an empty pile, and so play goes on.
bool puts_one_back(const Round& round) {
    const Exchange& last = round.exchanges.back();
    const auto& report = last.reading.report;
    return !last.over && last.move == last.before && report &&
           text::shows_number(report->sentence, -1) && text::shows_number(last.reply, 0) &&
           !text::contains(round.exchanges.rbegin()[1].reply, report->sentence);
}

Finding judge_winner(const Case& it, const EndingReader& reader, const Findings& findings) {
    const bool by_order = names_winner_by_order(it);
    const bool differ = endings_differ(it);
    Verdict verdict;
    Verdict true_by_chance;  // A false result is the better proof, if one can be read.
    std::map<Side, Verdict> unread;
    std::set<Side> understood;
    for (const Round& round : it.record.rounds) {
        const Exchange& last = round.exchanges.back();
        if (!round.fair || last.kind != Exchange::Kind::Legal) continue;
        // A game that stops at one penny has no ending for a computer that takes them all.
        const bool follows_wrong_endgame =
            last.faced > 1 && last.left == 0 && has_failed(findings, "computer.endgame");
        if ((goes_on_when_empty(last, reader) && !follows_wrong_endgame) || puts_one_back(round))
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
            true_by_chance.fail(
                "The program names this winner whoever has won.", last.scene,
                "Here that is true, but it prints the same when the other side wins.");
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
    if (!verdict.has_failed() && true_by_chance.has_failed()) verdict = true_by_chance;
    if (verdict.has_failed() && reader.may_address_the_winner()) {
        Finding doubt = verdict.finding();
        doubt.clues.clear();
        doubt.status = Status::Review;
        doubt.message =
            "Both endings say that \"you\" won, and seem to address someone by name. Is it the "
            "winner?";
        return doubt;
    }
    if (verdict.finding().status != Status::Pass) return verdict.finding();
    if (unread.size() < 2) {
        return untried(findings,
                       {"runs", "pile.arithmetic", "computer.range", "computer.endgame",
                        "computer.reports", "move.range", "computer.random"},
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
               // A loop's line comes from samples, so no verdict rests on it.
               (fault.ending == Ending::Looping || other.location == fault.location);
    };
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        const Exchange& last = round.exchanges.back();
        return (round.fair || last.kind == Exchange::Kind::OutOfRange) &&
               is_same(last.scene.last_reply());
    });
}

bool tells_a_fair_loss_as_a_win(const Case& it, const EndingReader& reader) {
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        return round.fair && round.winner == Side::Computer &&
               reader.read(round.exchanges.back().reply).winner() == Side::Human;
    });
}

/// A program that gives up after some illegal moves does so for both kinds, and that is one
/// mistake.
bool ends_like_a_range_error(const Case& it, const Exchange& overdraw) {
    const std::string words = text::shape(text::tokenize(overdraw.reply));
    return std::ranges::any_of(it.record.rounds, [&](const Round& round) {
        const Exchange& last = round.exchanges.back();
        return last.kind == Exchange::Kind::OutOfRange && !last.refused &&
               last.move <= last.before && text::shape(text::tokenize(last.reply)) == words;
    });
}

Finding judge_overdraw(const Case& it, const EndingReader& reader, const Findings& findings) {
    Verdict own;
    Verdict consequences;
    bool tried = false;
    const bool mistells_losses =
        has_failed(findings, "winner") && tells_a_fair_loss_as_a_win(it, reader);
    bool is_mistold = false;
    for (const Round& round : it.record.rounds) {
        const Exchange& last = round.exchanges.back();
        const bool overdrew = last.kind == Exchange::Kind::Overdraw && !last.refused;
        // More may remain than a wrong count shows.
        if (overdrew && !last.over && last.left >= 0 && has_failed(findings, "pile.arithmetic") &&
            !keeps_count(it, round))
            continue;
        for (const Exchange& exchange : round.exchanges) {
            tried = tried || exchange.kind == Exchange::Kind::Overdraw;
        }
        if (!overdrew) continue;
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
            verdict.fail_at_fault(move + ", and", last.scene);
        } else if (negative) {
            verdict.fail(move + ", and the program showed a negative count.", last.scene);
        } else if (!last.over) {
            verdict.fail(move + ". That was not refused, and did not lose the game.", last.scene);
        } else if (reader.resembles_win_of(Side::Computer, last.reply) &&
                   !reader.resembles_win_of(Side::Human, last.reply)) {
            continue;
        } else if (said == Side::Human && mistells_losses) {
            is_mistold = true;
        } else if (said == Side::Human ||
                   (words.human_won && reader.resembles_win_of(Side::Human, last.reply))) {
            verdict.fail(move + ", and was given the win.", last.scene);
        } else if (!said && reader.has_no_result(last.reply)) {
            verdict.fail(move + ". The game ended, but I was not told that I had lost.",
                         last.scene);
        } else if (!said && ends_like_a_range_error(it, last)) {
            consequences.fail(move + ", and the game was broken off.", last.scene);
        } else if (!said) {
            verdict.doubt(move + ". The game ended, and I cannot read who won.", last.scene);
        }
    }
    if (consequences.has_failed() && !own.has_failed())
        return skipped_for(has_failed(findings, "move.range") ? "move.range" : "runs");
    if (is_mistold && !own.has_failed()) return skipped_for("winner");
    return tried
               ? own.finding()
               : untried(findings,
                         {"runs", "pile.arithmetic", "pile.start", "move.range", "computer.random"},
                         "I was never left few enough to try it.");
}

/// An illegal move from a large pile leaves the end of the game as it should be.
bool computer_errs_at_end(const Case& it) {
    bool found = false;
    it.for_fair_exchanges([&](const Round& /*round*/, const Exchange& exchange) {
        const int move = exchange.computer_move().value_or(it.game.min_take);
        const int faced = exchange.faced.value_or(it.game.pile);
        found = found || (faced > 0 && move > faced) || move < 0 ||
                (move > it.game.max_take && move == faced) ||
                (move < it.game.min_take && faced <= it.game.largest_endgame());
    });
    return found;
}

}  // namespace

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

void judge_endings(const Case& it, const EndingReader& reader, Findings& findings) {
    findings["winner"] = judge_winner(it, reader, findings);
    if (has_failed(findings, "winner")) add_clue(findings["winner"], clue_to_winner(it, reader));
    findings["move.overdraw"] = judge_overdraw(it, reader, findings);
    findings["tally"] = judge_tally(it, reader.sides(), findings);
    if (findings["move.overdraw"].status == Status::Review)
        excuse(findings, "move.overdraw", {"winner"});
    text::Strings causes{"pile.arithmetic"};
    if (computer_errs_at_end(it)) causes.emplace_back("computer.range");
    excuse(findings, "winner", causes);
    causes.insert(causes.begin(), "winner");
    if (shows_a_score(it)) excuse(findings, "tally", causes);
}

}  // namespace labgrade::games::take_away
