#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "games/take_away/ending_reader.h"

namespace labgrade::games::take_away {
namespace {

/// A refused number may still be taken, or counted as a turn, and show only in the result.
void judge_endings_after_refusals(const Case& it, const EndingReader& reader, Findings& findings) {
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

}  // namespace

void judge_aftermath(const Case& it, const EndingReader& reader, Findings& findings) {
    const auto holds = [&](const char* rule) { return findings[rule].status == Status::Pass; };
    const std::array handling{"winner", "move.range", "move.overdraw", "pile.arithmetic"};
    if (!std::ranges::all_of(handling, holds)) return;
    if (it.record.exit_after_overdraw && holds("replay")) {
        findings["replay"] = shown(failed("After I lost by taking too many, the program ended "
                                          "without offering another game."),
                                   *it.record.exit_after_overdraw);
    }
    judge_endings_after_refusals(it, reader, findings);
    if (std::ranges::all_of(handling, holds) && holds("tally"))
        findings["tally"] = judge_tally_after_illegal_moves(it, reader.sides());
}

}  // namespace labgrade::games::take_away
