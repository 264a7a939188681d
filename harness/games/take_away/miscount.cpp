#include "games/take_away/miscount.h"

#include <algorithm>

namespace labgrade::games::take_away {
namespace {

constexpr size_t kFewestSoundRounds = 20;

bool has_illegal_move(const Case& it, const Round& round) {
    return std::ranges::any_of(round.exchanges, [&](const Exchange& each) {
        const int move = each.computer_move().value_or(it.game.min_take);
        return each.is_fair() &&
               (move < it.game.min_take || move > it.game.max_take || each.left.value_or(0) < 0);
    });
}

/// The record without the games, and the sittings, in which the pile went wrong.
Record sound_part(const Case& it) {
    Record sound = it.record;
    sound.rounds.clear();
    sound.twin_rounds.clear();
    for (size_t i = 0; i < it.record.rounds.size(); ++i) {
        const Round& round = it.record.rounds[i];
        if (keeps_count(it, round) && !has_illegal_move(it, round)) {
            if (std::ranges::count(it.record.twin_rounds, i) > 0)
                sound.twin_rounds.push_back(sound.rounds.size());
            sound.rounds.push_back(round);
            continue;
        }
        std::erase_if(sound.sittings, [&](const Sitting& sitting) {
            return sitting.scene.transcript == round.scene.transcript;
        });
    }
    return sound;
}

/// The sound games were chosen for their legal moves, and a score of one game is seldom wrong.
bool can_show_failure(const Record& sound, const std::string& rule) {
    if (rule != "tally") return rule != "computer.range";
    return std::ranges::any_of(sound.sittings, [](const Sitting& sitting) {
        return sitting.fair && sitting.wins + sitting.losses > 1;
    });
}

/// The last count before the computer's report, and the first after it.
std::pair<const Display*, const Display*> counts_around_report(const Reading& reading) {
    if (!reading.report) return {};
    const auto after =
        std::ranges::upper_bound(reading.displays, reading.report->order, {}, &Display::order);
    return {after == reading.displays.begin() ? nullptr : &after[-1],
            after == reading.displays.end() ? nullptr : &*after};
}

/// Only the computer's moves, each as it was reported, from the count that stood before it.
Record reported_moves(Record record) {
    for (Round& round : record.rounds) {
        for (Exchange& exchange : round.exchanges) {
            if (!exchange.is_fair()) continue;
            const Display* faced = counts_around_report(exchange.reading).first;
            exchange.kind = Exchange::Kind::Opening;
            exchange.piles.clear();
            exchange.faced = exchange.left = std::nullopt;
            if (faced == nullptr || !exchange.reading.report || faced->value() <= 0) continue;
            exchange.faced = faced->value();
            exchange.left = faced->value() - static_cast<int>(exchange.reading.report->value);
        }
    }
    return record;
}

/// Whether `holds` is true of every exchange in the middle of a game, and there are some.
bool always(const Case& it, bool (*holds)(const Reading&)) {
    size_t seen = 0;
    size_t held = 0;
    it.for_fair_exchanges([&](const Round& /*round*/, const Exchange& exchange) {
        if (exchange.kind != Exchange::Kind::Legal || exchange.over) return;
        ++seen;
        held += holds(exchange.reading) ? 1 : 0;
    });
    return seen > 0 && held == seen;
}

bool falls_by_report(const Reading& reading) {
    const auto [faced, left] = counts_around_report(reading);
    return !reading.report || (faced != nullptr && left != nullptr &&
                               faced->value() - left->value() == reading.report->value);
}

bool draws_its_count_for_each_turn(const Reading& reading) {
    const auto agrees = [](const Display& each) {
        return each.value() <= 0 || (each.number && each.number == each.circles);
    };
    return reading.displays.size() >= (reading.report ? 2 : 1) &&
           std::ranges::all_of(reading.displays, agrees);
}

}  // namespace

void judge_despite_miscount(const Case& it, const std::function<Findings(const Record&)>& judge,
                            Findings& findings) {
    const std::string cause =
        has_failed(findings, "pile.arithmetic") ? "pile.arithmetic" : "computer.range";
    if (std::ranges::none_of(findings,
                             [&](auto& each) { return each.second.skipped_for == cause; }))
        return;
    const auto settle = [&](const std::string& rule, bool holds) {
        if (holds && findings[rule].skipped_for == cause) findings[rule] = passed();
    };
    // A slip on one move leaves the other games as fair evidence.
    if (const Record sound = sound_part(it); sound.rounds.size() >= kFewestSoundRounds) {
        for (const auto& [rule, finding] : judge(sound)) {
            if (can_show_failure(sound, rule)) settle(rule, finding.status == Status::Pass);
            if (rule == "winner" && finding.status == Status::Fail &&
                findings[rule].skipped_for == "computer.range") {
                findings[rule] = finding;
                if (findings["tally"].skipped_for == cause) findings["tally"] = skipped_for(rule);
            }
        }
    }
    if (!has_failed(findings, "pile.arithmetic")) return;
    // A slip on every move still leaves the program's own counts to judge it by.
    const Record reported = reported_moves(it.record);
    Findings computer;
    judge_computer({reported, it.phrases, it.game}, computer);
    for (const char* rule : {"computer.range", "computer.endgame", "computer.random"})
        settle(rule, computer[rule].status == Status::Pass);
    settle("computer.reports",
           computer["computer.reports"].status == Status::Pass && always(it, falls_by_report));
    settle("pile.display", it.phrases.lists("circles", it.record.glyph) &&
                               always(it, draws_its_count_for_each_turn));
}

}  // namespace labgrade::games::take_away
