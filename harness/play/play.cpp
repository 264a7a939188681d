#include "play/play.h"

#include <algorithm>
#include <iterator>

#include "games/dialogue/evidence.h"
#include "games/dialogue/keywords.h"
#include "games/functions/tests.h"
#include "games/guesser.h"
#include "games/higher_lower/player.h"
#include "games/higher_lower/referee.h"
#include "games/script/generated.h"
#include "games/take_away/player.h"
#include "games/take_away/referee.h"
#include "play/external.h"
#include "play/quoted_wording.h"
#include "play/terminal.h"

namespace labgrade::play {
namespace {

using namespace games;

/// A program may rightly crash if it is started without them.
bool provides_files(const Rule& rule) {
    const auto* script = std::get_if<ScriptCheck>(&rule.check);
    return script != nullptr && !script->files.empty();
}

Findings play_game(Table& table, const std::shared_future<Search>& search, text::Strings& notes) {
    const Spec& spec = table.spec;
    Findings findings{{"runs", passed()}};
    std::optional<Scene> sample;
    if (std::holds_alternative<HigherLowerGame>(spec.game)) {
        const auto record = higher_lower::play(table);
        findings = higher_lower::judge(record, spec);
        if (!record.rounds.empty()) sample = record.rounds.front().scene;
    } else if (std::holds_alternative<GuesserGame>(spec.game)) {
        findings = guesser::host(table);
    } else if (std::holds_alternative<TakeAwayGame>(spec.game)) {
        const auto record = take_away::play(table);
        findings = take_away::judge(record, spec);
        if (!record.rounds.empty()) sample = record.rounds.front().scene;
    } else if (std::holds_alternative<LookupGame>(spec.game)) {
        const auto record = lookup::play(table);
        findings = lookup::judge(record, spec, search.get());
        if (!record.queries.empty()) sample = record.queries.front().scene;
    } else if (std::ranges::none_of(spec.rules, provides_files)) {
        const Session session(table);
        if (is_fault(session.ending()))
            findings["runs"] = shown(fault_finding(session.since(0)), session.since(0));
    }
    if (sample && !repeats_itself(table, *sample)) {
        notes.emplace_back(
            "The program's output varies although its clock, seed and input are the same, as "
            "happens when a "
            "variable is read before it is set. Its verdicts may vary too.");
    }
    return findings;
}

script::Result play_script(Table& table, const ScriptCheck& script, const Partners& partners,
                           std::uint64_t seed) {
    // Each rule has dice of its own, so that leaving one rule out changes no other.
    table.dice = Dice(seed);
    if (script.player) return play_external(table, script, partners(script.player->program));
    if (!script.generator) return script::play_all(table, script);
    const build::Workshop& solution = partners(table.spec.reference);
    Terminal terminal(solution, solution.program().language->run);
    Table reference{terminal, table.spec, Dice(seed)};
    return script::compare(table, reference, script);
}

void play_scripts(Table& table, const std::string& language, const Partners& partners,
                  std::uint64_t seed, Findings& findings) {
    for (const Rule& rule : table.spec.rules) {
        const auto* script = std::get_if<ScriptCheck>(&rule.check);
        if (script == nullptr || !rule.applies_to(language)) continue;
        try {
            const script::Result result = play_script(table, *script, partners, seed);
            // What a hidden rule types is not to be shown under `runs`.
            const bool blames_runs =
                result.faulted() && (!rule.hidden || has_failed(findings, "runs"));
            if (blames_runs && !has_failed(findings, "runs")) findings["runs"] = result.finding;
            findings[rule.id] = blames_runs ? skipped_for("runs") : result.finding;
        } catch (const OutOfTime&) {
            throw;
        } catch (const std::exception& error) {
            findings[rule.id] = errored(error.what());
        }
    }
}

}  // namespace

Played play(const build::Workshop& workshop, const std::vector<Loop>& loops,
            const Partners& partners, std::uint64_t seed,
            const std::shared_future<Search>& search) {
    const Spec& spec = workshop.spec();
    const Language& language = *workshop.program().language;
    const bool plays_itself = std::holds_alternative<SelfPlayGame>(spec.game);
    if (plays_itself ? language.probe.empty() : language.run.empty()) {
        throw std::runtime_error("this lab's game cannot be played in " + language.name);
    }
    if (plays_itself) return {play_self(workshop, seed), {}};
    Terminal terminal(workshop, language.run, loops);
    const bool may_read_keys =
        !language.single_keys.empty() && workshop.program().matches(language.single_keys);
    Table table{terminal, spec, Dice(seed), language.runs, may_read_keys};
    for (const File& file : workshop.program().files)
        std::ranges::copy(read_keywords(file.bytes), std::back_inserter(table.keywords));
    Played played;
    try {
        for (auto& [id, finding] : play_game(table, search, played.notes))
            (spec.plays(id) ? played.findings : played.unscored)[id] = std::move(finding);
        pass_quoted_endings(workshop.program(), spec, played.findings);
        play_scripts(table, language.id, partners, seed, played.findings);
    } catch (const OutOfTime& stop) {
        for (const Rule& rule : spec.rules) {
            const bool is_played =
                spec.plays(rule.id) || std::holds_alternative<ScriptCheck>(rule.check);
            if (is_played && rule.id != "build")
                played.findings.try_emplace(rule.id, for_review(stop.what()));
        }
    }
    return played;
}

std::vector<Dialogue> record(const build::Workshop& reference, const ScriptCheck& script,
                             std::uint64_t seed) {
    Terminal terminal(reference, reference.program().language->run);
    Table table{terminal, reference.spec(), Dice(seed)};
    return script::record(table, script);
}

Called call_function(const build::Workshop& workshop, size_t index, std::uint64_t seed) {
    const FunctionTest& test = workshop.spec().functions[index];
    Terminal caller(workshop, {"<build>/caller", "--calls"});
    Dice dice(seed);
    functions::Tested tested;
    try {
        tested = functions::test_function(caller, test, index, dice);
    } catch (const OutOfTime&) {
        tested = {};
    }
    Called called;
    for (const Rule& rule : workshop.spec().rules) {
        const auto* check = std::get_if<FunctionCheck>(&rule.check);
        if (check == nullptr || check->function != test.signature.name) continue;
        called.findings[rule.id] = tested.aspects.empty() ? for_review(OutOfTime().what())
                                                          : tested.aspects.at(check->aspect);
        if (has_failed(called.findings, rule.id))
            called.search = tested.errs_on_absent ? Search::Broken : Search::BrokenForPresent;
    }
    return called;
}

}  // namespace labgrade::play
