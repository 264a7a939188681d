#include "games/take_away/referee.h"

#include <fmt/core.h>

#include <algorithm>

#include "games/dialogue/later_games.h"
#include "games/dialogue/replay.h"
#include "games/take_away/ending_reader.h"
#include "games/take_away/judge_attempt.h"
#include "games/take_away/judge_last_moves.h"
#include "games/take_away/miscount.h"
#include "games/take_away/row_edges.h"

namespace labgrade::games::take_away {
namespace {

using Kind = Exchange::Kind;

/// It is about legal input, so a fault straight after a refusal is left out.
Finding judge_runs(const Case& it) {
    Verdict verdict;
    for (const Scene& fault : it.record.faults) {
        if (std::ranges::none_of(it.record.rounds, [&](const Round& round) {
                return round.scene.transcript == fault.transcript && is_fault_after_refusal(round);
            }))
            verdict.offer(fault_finding(fault), fault);
    }
    return verdict.finding();
}

Finding judge_start(const Case& it) {
    Verdict verdict;
    const auto later_full_start = [&](const Round& round) {
        return round.number > 0 && round.exchanges.front().before == it.game.pile;
    };
    const bool starts_vary = std::ranges::any_of(it.record.rounds, later_full_start);
    for (const Round& round : it.record.rounds) {
        const Exchange& opening = round.exchanges.front();
        // A start that was worked out from the computer's report is only as true as the report.
        const bool shown = !opening.piles.empty() && opening.piles.front() == opening.before;
        // The last game's empty pile was left as it was, and the computer put one back.
        if (round.number > 0 && round.began_spent() &&
            std::ranges::any_of(opening.reading.displays,
                                [](auto& each) { return each.number == 0; }))
            verdict.fail(fmt::format("Game {} started with 0, and should start with {}.",
                                     round.number + 1, it.game.pile),
                         opening.scene);
        // So it was here, though the empty pile was not read.
        if (!shown && round.began_spent() && opening.before > 1)
            verdict.fail(
                fmt::format("Game {} was down to 1 before my first move. It should start with {}.",
                            round.number + 1, it.game.pile),
                opening.scene);
        if (!shown || opening.before == it.game.pile) continue;
        // A full pile that then rose is a fault of the arithmetic.
        if (opening.before > it.game.pile && opening.reading.report &&
            opening.before == it.game.pile + opening.reading.report->value)
            continue;
        // The one count shown may come after a first move of the computer's that went unreported.
        const bool may_have_moved = round.chosen_starter == Side::Computer ||
                                    (!round.chosen_starter && starts_vary &&
                                     opening.before >= it.game.pile - it.game.max_take);
        if (opening.piles.size() == 1 && may_have_moved && opening.before < it.game.pile) continue;
        verdict.fail(fmt::format("Game {} started with {}, and should start with {}.",
                                 round.number + 1, opening.before, it.game.pile),
                     opening.scene);
    }
    const Scene& lead = it.record.rounds.front().exchanges.front().scene;
    for (size_t i = 0; i < lead.last; ++i) {
        if (lead.transcript->recording.inputs[i].line == std::to_string(it.game.pile))
            verdict.doubt(
                fmt::format("The pile starts at {} only because I asked for that. Does that count?",
                            it.game.pile),
                {lead.transcript, i, lead.last});
    }
    for (const Scene& scene : it.record.stale_starts) {
        verdict.fail(fmt::format("The next game was over at once, instead of starting with {}.",
                                 it.game.pile),
                     scene);
    }
    return verdict.finding();
}

void require_display(const Exchange& exchange, int pile, const char* whose, Verdict& verdict) {
    const Display* number = nullptr;
    const Display* circles = nullptr;
    for (const Display& display : exchange.reading.displays) {
        if (display.number == pile && (number == nullptr || display.circles)) number = &display;
        if (display.circles == pile) circles = &display;
    }
    // The last one may be called just that, and a count may stand in words that were not learnt.
    if (circles != nullptr &&
        (number != nullptr || pile == 1 || text::shows_number(exchange.reply, pile)))
        return;
    if (!verdict.wants(exchange.scene)) return;
    std::string problem = "was not shown";
    if (number != nullptr && number->circles) {
        problem = fmt::format("was drawn as {} circles", *number->circles);
    } else if (circles != nullptr) {
        problem = "was not shown as a number";
    } else if (number != nullptr ||
               (exchange.kind == Kind::Opening && text::shows_number(exchange.reply, pile))) {
        problem = "was not drawn as circles";
    }
    verdict.fail(
        fmt::format("Before {} turn, the pile of {} {}.", whose, pile, problem), exchange.scene,
        number != nullptr && number->circles == pile + 1
            ? "That is one too many. Does the loop that draws them have <= where it needs <?"
            : "");
}

Finding judge_display(const Case& it, const Findings& findings) {
    Verdict verdict;
    it.for_fair_exchanges([&](const Round& round, const Exchange& exchange) {
        if (exchange.kind == Kind::Opening && round.began_spent()) return;
        if (exchange.kind == Kind::Opening && !exchange.faced && exchange.before > 0)
            require_display(exchange, exchange.before, "my", verdict);
        // In a game that ends too soon, the computer's turn never came.
        const bool is_cut_off = exchange.over && !exchange.left && has_failed(findings, "winner");
        if (exchange.faced > 1 && !is_cut_off)
            require_display(exchange, *exchange.faced, "the computer's", verdict);
        if (!exchange.over && exchange.left > 0)
            require_display(exchange, *exchange.left, "my", verdict);
    });
    const Exchange& opening = it.record.rounds.front().exchanges.front();
    // Such a word may be too short to have been learnt as the edge of the row.
    if (verdict.has_failed() && row_touches_word(opening.reply, it.game.pile))
        return shown(for_review("The circles touch a word, so I may have miscounted them. " +
                                verdict.finding().message),
                     opening.scene);
    const std::string& glyph = it.record.glyph;
    if (!verdict.has_failed() && glyph != "(" && !it.phrases.lists("circles", glyph)) {
        const Scene& scene = opening.scene;
        if (it.phrases.lists("not_circles", glyph))
            verdict.fail("The pile is drawn with \"" + glyph + "\", and not with circles.", scene);
        verdict.doubt("The pile is drawn with \"" + glyph + "\". Does that count as a circle?",
                      scene);
    }
    return verdict.finding();
}

/// As "The loser starts the next game" does, in the rules or between two games.
bool says_starter_changes(const Scene& opening, const text::PhraseBook& phrases) {
    const Scene run{opening.transcript, 0, opening.last};
    return std::ranges::any_of(text::tokenize_lines(run.text()), [&](const text::Tokens& line) {
        const std::string words = text::shape(line);
        return phrases.has("first", words) && phrases.has("changes_starter", words);
    });
}

/// Whether the question of who starts was printed, and its game began with nothing typed between.
bool repeats_question(const Round& round, const StartChoice& choice) {
    const Exchange& opening = round.exchanges.front();
    return !choice.question.empty() && !round.began_spent() &&
           text::contains(opening.scene.last_reply().output, choice.question);
}

Finding judge_first_choice(const Case& it) {
    using Result = StartChoice::Result;
    const StartChoice& choice = it.record.start_choice;
    if (choice.result == Result::NotAsked)
        return shown(failed("I was given no way to choose who starts."), choice.scene);
    if (choice.result == Result::NoEffect)
        return shown(failed("The same side starts, whatever I answer."), choice.scene);
    if (choice.result == Result::Unclear)
        return shown(for_review("I found no answer that lets the other side start."), choice.scene);
    if (choice.result == Result::Swapped)
        return shown(failed("The side that I did not choose was the one to start."), choice.scene);
    Verdict verdict;
    for (const Round& round : it.record.rounds) {
        const bool is_mine = round.starter == Side::Human;
        const std::string slight = fmt::format(
            "I asked {}, but in game {} {}.", is_mine ? "the computer to start" : "to start",
            round.number + 1, is_mine ? "I had to move first" : "the computer moved first");
        const Scene opening{round.scene.transcript, round.scene.first - (round.number > 0 ? 1 : 0),
                            round.exchanges.front().scene.last};
        if (round.chosen_starter == other(round.starter)) {
            verdict.fail(slight, opening);
        } else if (round.standing_choice == other(round.starter) &&
                   repeats_question(round, choice)) {
            verdict.fail(fmt::format("Game {} asks who starts, but does not wait for my answer.",
                                     round.number + 1),
                         opening,
                         "Does it read the Enter that is left over from the answer before?");
        } else if (round.standing_choice == other(round.starter) && !round.began_spent() &&
                   !says_starter_changes(opening, it.phrases)) {
            verdict.doubt(slight + " I was asked only once. Is that change meant?", opening);
        }
    }
    return verdict.finding();
}

/// An ending that leads straight to the question of who starts, where others offer a game first.
const Journey* find_unoffered_game(const Case& it) {
    const auto skips_offer = [&](const Journey& journey) {
        return !journey.questions.empty() && only_asks_who_starts(journey.questions[0], it.phrases);
    };
    const auto makes_offer = [&](const Journey& journey) {
        return journey.questions.size() > 1 && !skips_offer(journey) &&
               is_choice(journey.questions[0], it.phrases);
    };
    const auto quits_there = [&](const Journey& each) {
        return each.arrived() && skips_offer(each);
    };
    const std::vector<Journey>& again = it.record.again;
    const auto found = std::ranges::find_if(again, skips_offer);
    return found != again.end() && std::ranges::any_of(again, makes_offer) &&
                   std::ranges::none_of(it.record.quits, quits_there)
               ? &*found
               : nullptr;
}

Finding judge_offers(const Case& it, const Findings& findings) {
    for (const Round& round : it.record.rounds) {
        // A negative move that was taken raises the pile, as a new game does.
        if (!round.restarts || !round.fair) continue;
        if (!keeps_count(it, round) && has_failed(findings, "pile.arithmetic")) continue;
        return shown(failed("A new game began without my being asked.",
                            clue_to_unread_answer(round.exchanges.back().reply, it.phrases)),
                     round.exchanges.back().scene);
    }
    if (const Journey* journey = find_unoffered_game(it))
        return shown(failed("I was asked who starts the next game, but not whether I want one."),
                     {journey->scene.transcript, journey->scene.first, journey->scene.first});
    Finding finding = judge_replay(it.record.again, it.record.quits, it.phrases);
    if (finding.status == Status::Pass && it.record.quits.empty()) {
        return untried(findings, {"runs", "pile.arithmetic", "move.range", "computer.range"},
                       "No game came to an end.");
    }
    return finding;
}

bool ever_takes_nothing(const Case& it) {
    bool found = false;
    it.for_fair_exchanges([&](const Round& /*round*/, const Exchange& exchange) {
        found =
            found || (exchange.faced > it.game.largest_endgame() && exchange.computer_move() == 0);
    });
    return found;
}

bool mostly_heeds_choice(const Record& record) {
    const auto started_by = [&](Side side) {
        return std::ranges::count_if(record.rounds, [&](const Round& round) {
            return round.chosen_starter == Side::Computer && round.starter == side;
        });
    };
    return started_by(Side::Human) > 0 && started_by(Side::Computer) > started_by(Side::Human);
}

void excuse_consequences(const Case& it, Findings& findings) {
    const Record& record = it.record;
    if (record.start_choice.fault) excuse(findings, "first.choice", {"runs"});
    if (record.start_choice.solo) excuse(findings, "first.choice", {"pile.arithmetic"});
    if (record.start_choice.ends_at_once)
        excuse(findings, "first.choice", {"pile.arithmetic", "computer.range", "winner"});
    if (!record.glyph.empty()) excuse(findings, "pile.display", {"pile.arithmetic"});
    // A computer that opens by taking nothing seems not to have started.
    if (ever_takes_nothing(it) && record.start_choice.scene.last > 0)
        excuse(findings, "first.choice", {"computer.range"});
    // So does one whose first move is lost now and then in a wrong count.
    if (mostly_heeds_choice(record))
        excuse(findings, "first.choice", {"pile.start", "pile.arithmetic"});
    // A pile that is not refilled ends the next game at once, which looks like no game at all.
    if (!record.stale_starts.empty() && !record.again.empty() &&
        std::ranges::none_of(record.again, &Journey::arrived))
        excuse(findings, "replay", {"pile.start"});
    // So does a game that plays itself, though its pile starts full.
    const auto starts_full = [&](const Scene& scene) {
        return text::shows_number(scene.text(), it.game.pile);
    };
    if (!record.stale_starts.empty() && std::ranges::all_of(record.stale_starts, starts_full))
        excuse(findings, "pile.start", {"pile.arithmetic"});
    // Where turns never alternate, there is no telling who started.
    if (record.start_choice.result == StartChoice::Result::NoEffect &&
        std::ranges::none_of(record.rounds, [&](const Round& round) {
            return round.fair && keeps_count(it, round);
        }))
        excuse(findings, "first.choice", {"pile.arithmetic"});
    // One check of the player's number usually covers both rules.
    const bool turn_lost = std::ranges::any_of(record.rounds, [](const Round& round) {
        const Exchange& last = round.exchanges.back();
        return last.kind == Kind::Overdraw && !last.refused && !last.over && last.left >= 0;
    });
    if (turn_lost) excuse(findings, "move.overdraw", {"move.range"});
}

/// A wrong start, or one false report, puts every later count out.
void doubt_inferred_counts(Findings& findings) {
    // The counts were right if every game ended as they foretold.
    if (findings["winner"].status == Status::Pass) return;
    for (const char* rule :
         {"pile.arithmetic", "move.range", "move.overdraw", "computer.range", "computer.random",
          "computer.endgame", "computer.reports", "winner", "tally"}) {
        if (!has_failed(findings, rule)) continue;
        findings[rule].status = Status::Review;
        findings[rule].message += " The pile is not shown, so I worked it out from the moves.";
        redirect_skips(findings, rule, "pile.display");
    }
}

Findings judge_all(const Record& record, const Spec& spec) {
    if (!record.found_game || record.rounds.empty()) return judge_without_games(record, spec);
    const Case it{record, spec.phrases, std::get<TakeAwayGame>(spec.game)};
    Findings findings;
    findings["runs"] = judge_runs(it);
    findings["pile.start"] = judge_start(it);
    findings["first.choice"] = judge_first_choice(it);
    judge_computer(it, findings);
    if (const auto& solo = record.start_choice.solo;
        solo && !has_failed(findings, "pile.arithmetic"))
        findings["pile.arithmetic"] =
            shown(failed("When the computer starts, it makes every move, and I never get a turn."),
                  *solo);
    findings["move.range"] = judge_move_range(it, findings);
    findings["replay"] = judge_offers(it, findings);
    const EndingReader reader(it);
    judge_endings(it, reader, findings);
    findings["pile.display"] = judge_display(it, findings);
    if (record.quits.empty() && findings["replay"].status == Status::Review)
        excuse(findings, "replay", {"winner"});
    judge_second_tries(it, findings);
    judge_faults_after_refusals(it, findings);
    judge_last_moves(it, reader, findings);
    judge_aftermath(it, reader, findings);
    excuse_consequences(it, findings);
    if (record.is_pile_inferred) doubt_inferred_counts(findings);
    return findings;
}

void place_in_runs(const Record& record, Findings& findings) {
    std::vector<PlayedGame> games;
    games.reserve(record.rounds.size());
    for (const Round& round : record.rounds) {
        games.push_back({round.scene, round.number,
                         round.winner ? std::optional(round.winner == Side::Human) : std::nullopt});
    }
    for (auto& [rule, finding] : findings) {
        // A score is of the whole run.
        if (rule != "tally") place_in_run(finding, games);
    }
}

}  // namespace

Findings judge(const Record& record, const Spec& spec) {
    Findings findings = judge_all(record, spec);
    judge_despite_miscount(
        {record, spec.phrases, std::get<TakeAwayGame>(spec.game)},
        [&](const Record& part) { return judge_all(part, spec); }, findings);
    place_in_runs(record, findings);
    return findings;
}

}  // namespace labgrade::games::take_away
