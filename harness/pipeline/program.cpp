#include "pipeline/program.h"

#include <algorithm>
#include <future>

#include "build/compile.h"
#include "build/fallback.h"
#include "build/strays.h"
#include "games/dialogue/evidence.h"
#include "pipeline/reconcile.h"
#include "play/play.h"
#include "source/rules.h"
#include "source/slips.h"

namespace labgrade::pipeline {
namespace {

bool judges_program(const Rule& rule) {
    return std::holds_alternative<PlayCheck>(rule.check) ||
           std::holds_alternative<ScriptCheck>(rule.check) ||
           std::holds_alternative<SourceCheck>(rule.check) ||
           std::holds_alternative<FunctionCheck>(rule.check);
}

/// The order of the stages for one program. The parser and the second compile start beside the
/// first, on the guess that it needs no retry, and are done again if it did. Functions are called
/// beside the play.
class Stages {
  public:
    Stages(const build::Machine& machine, Partners& partners, const Spec& lab,
           const Program& program, std::uint64_t seed)
        : partners_(partners),
          lab_(lab),
          program_(program),
          language_(*program.language),
          seed_(seed),
          workshop_(machine, lab, program) {}

    Assessment run() {
        const build::Owners all(lab_.functions.size(), "::");
        const bool calls = !lab_.functions.empty() && !language_.call.empty();
        const auto when = [](bool beside) {
            return beside ? std::launch::async : std::launch::deferred;
        };
        auto rows = std::async(when(!language_.facts.empty()),
                               [&] { return build::parse(workshop_, workshop_.repair_flags()); });
        auto caller = std::async(when(calls), [&] {
                          return build::compile_caller(workshop_, workshop_.repair_flags(), all);
                      }).share();
        auto spare =
            std::async(std::launch::async, [&] { workshop_.keep_spare(workshop_.open_sandbox()); });
        // With no sanitizer in it, the caller can run as the program too, which spares a compile.
        const bool shares_build = calls && workshop_.machine().takes_shortcuts() &&
                                  std::ranges::none_of(lab_.functions, &FunctionTest::sanitize) &&
                                  caller.get().empty();
        compiled_ =
            shares_build ? build::use_caller_as_program(workshop_) : build::compile(workshop_);
        spare.get();
        result_.notes = compiled_.notes;
        if (compiled_.finding.status != Status::Pass) {
            if (!compiled_.finding.location)
                build::require_working_tools(workshop_.machine(), language_);
            return {unbuilt(lab_, language_.id, compiled_.finding), {}, {}};
        }
        result_.findings["build"] = compiled_.finding;

        const bool retried = compiled_.flags != workshop_.repair_flags();
        std::optional<std::string> parsed = rows.get();
        if (retried) parsed = build::parse(workshop_, compiled_.flags);
        if (parsed) facts_ = source::read_facts(*parsed);
        result_.style = {source::describe_style(program_, facts_.value_or(source::Facts{}))};
        if (facts_) result_.suspects = source::explain_warnings(*facts_, program_);
        judge_source();
        const auto search = std::async(when(calls), [&] {
                                return calls ? call_functions(caller.get().empty() && !retried)
                                             : play::Search::Sound;
                            }).share();
        const auto partner = [&](const std::filesystem::path& path) -> auto& {
            return partners_.built(lab_, path);
        };
        const std::vector<Loop> loops = facts_ ? facts_->loops() : std::vector<Loop>{};
        play::Played played = play::play(workshop_, loops, partner, seed_, search);
        search.get();
        if (has_failed(played.findings, "runs")) {
            const std::string& fault = played.findings["runs"].message;
            if (const auto reason = build::error_referral(program_, fault))
                return {unbuilt(lab_, language_.id, for_review(*reason + " " + fault)), {}, {}};
        }
        result_.findings.merge(played.findings);
        reconcile(lab_, played.unscored, result_.findings);
        result_.notes.insert(result_.notes.end(), played.notes.begin(), played.notes.end());
        finish();
        return std::move(result_);
    }

  private:
    void judge_source() {
        for (const Rule& rule : lab_.rules) {
            const auto* check = std::get_if<SourceCheck>(&rule.check);
            if (check != nullptr && facts_)
                result_.findings[rule.id] = source::judge(*check, *facts_, program_);
        }
        // A function that is missing is one mistake, and its signature's.
        for (const Rule& rule : lab_.rules) {
            const auto* check = std::get_if<SourceCheck>(&rule.check);
            if (check == nullptr || !facts_ || facts_->function(check->recursive) != nullptr)
                continue;
            if (const Rule* cause = failed_signature(check->recursive);
                cause != nullptr && cause != &rule)
                games::excuse(result_.findings, rule.id, {cause->id});
        }
    }

    [[nodiscard]] const Rule* failed_source_rule(
        const std::function<bool(const SourceCheck&)>& is_wanted) const {
        const auto found = std::ranges::find_if(lab_.rules, [&](const Rule& rule) {
            const auto* check = std::get_if<SourceCheck>(&rule.check);
            return check != nullptr && is_wanted(*check) && has_failed(result_.findings, rule.id);
        });
        return found == lab_.rules.end() ? nullptr : &*found;
    }

    [[nodiscard]] const Rule* failed_signature(const std::string& function) const {
        return failed_source_rule([&](const SourceCheck& check) {
            return check.signature && check.signature->name == function;
        });
    }

    /// Returns the worst that any call showed. One with no function to go to counts as broken.
    play::Search call_functions(bool caller_is_built) {
        build::Owners owners;
        for (const FunctionTest& test : lab_.functions) {
            const auto* function = facts_ ? facts_->function(test.signature) : nullptr;
            owners.push_back(function == nullptr ? std::nullopt : std::optional(function->owner));
        }
        std::string complaint;
        if (!caller_is_built && owners != build::Owners(owners.size()))
            complaint = build::compile_caller(workshop_, compiled_.flags, owners);
        play::Search worst = play::Search::Sound;
        for (size_t i = 0; i < owners.size(); ++i) {
            // A function that differs in its types may still take the call, unless a rule forbids
            // that.
            const bool declared_otherwise =
                failed_signature(lab_.functions[i].signature.name) != nullptr;
            if ((owners[i] || (caller_is_built && !declared_otherwise)) && complaint.empty()) {
                play::Called called = play::call_function(workshop_, i, seed_);
                worst = std::max(worst, called.search);
                for (auto& [id, finding] : called.findings)
                    result_.findings[id] = std::move(finding);
            } else {
                refuse_calls(lab_.functions[i].signature, complaint);
                if (complaint.empty()) worst = play::Search::Broken;
            }
        }
        return worst;
    }

    /// The failed rule that asks for this function, if the program has none of that name.
    [[nodiscard]] const Rule* rule_that_misses(const std::string& function) const {
        if (!facts_ || facts_->function(function) != nullptr) return nullptr;
        return failed_source_rule(
            [&](const SourceCheck& check) { return text::has(check.defines, function); });
    }

    void refuse_calls(const Signature& signature, const std::string& complaint) {
        const Rule* cause = rule_that_misses(signature.name);
        for (const Rule& rule : lab_.rules) {
            const auto* check = std::get_if<FunctionCheck>(&rule.check);
            if (check == nullptr || check->function != signature.name) continue;
            result_.findings[rule.id] =
                complaint.empty()
                    ? failed("There is no function " + source::to_string(signature) + " to call.")
                    : for_review("I could not build my calls of " + signature.name + ". " +
                                 complaint);
            if (cause != nullptr) games::excuse(result_.findings, rule.id, {cause->id});
        }
    }

    void finish() {
        for (const Rule& rule : lab_.rules) {
            if (!rule.applies_to(language_.id)) {
                result_.findings.erase(rule.id);
            } else if (judges_program(rule)) {
                result_.findings.try_emplace(
                    rule.id, for_review("This rule cannot be checked in " + language_.name + "."));
            }
        }
        std::erase_if(result_.findings,
                      [&](auto& entry) { return lab_.rule(entry.first) == nullptr; });
        for (const Rule& rule : lab_.rules) games::excuse(result_.findings, rule.id, rule.after);
    }

    Partners& partners_;
    const Spec& lab_;
    const Program& program_;
    const Language& language_;
    std::uint64_t seed_;
    build::Workshop workshop_;
    build::Compiled compiled_;
    std::optional<source::Facts> facts_;
    Assessment result_;
};

std::ptrdiff_t count(const Findings& findings, Status status) {
    return std::ranges::count_if(findings,
                                 [&](const auto& entry) { return entry.second.status == status; });
}

bool is_better(const Findings& second, const Findings& first) {
    // The errors that remain after more repairs are the student's own.
    if (has_failed(first, "build") && has_failed(second, "build")) return true;
    const auto merit = [](const Findings& findings) {
        return std::pair(count(findings, Status::Pass), -count(findings, Status::Fail));
    };
    return merit(second) > merit(first);
}

}  // namespace

Findings unbuilt(const Spec& lab, const std::string& language, const Finding& build) {
    const Finding consequence = build.status == Status::Fail
                                    ? skipped_for("build")
                                    : Finding{.status = build.status, .message = build.message};
    Findings findings;
    for (const Rule& rule : lab.rules) {
        if (!judges_program(rule) || !rule.applies_to(language)) continue;
        findings[rule.id] = rule.id == "build" ? build : consequence;
    }
    return findings;
}

Assessment assess_program(const build::Machine& machine, Partners& partners, const Spec& lab,
                          const Program& program, std::uint64_t seed) {
    const std::string& language = program.language->id;
    if (const auto reason = build::referral(program))
        return {unbuilt(lab, language, for_review(*reason)), {}, {}};
    try {
        Assessment plain = Stages(machine, partners, lab, program, seed).run();
        const auto built = plain.findings.find("build");
        const text::Strings strays =
            built != plain.findings.end() && built->second.status != Status::Pass
                ? build::note_strays(machine, lab, program)
                : text::Strings{};
        if (!strays.empty()) {
            Assessment rest = assess_program(machine, partners, lab,
                                             build::without_strays(program, strays), seed);
            text::add_new(rest.notes, strays);
            return rest;
        }
        const bool is_faultless =
            count(plain.findings, Status::Fail) + count(plain.findings, Status::Review) == 0;
        if (is_faultless || !build::has_fallback(lab, program)) return plain;
        const build::Fallback fallback(program);
        Assessment second = Stages(machine, partners, lab, fallback.program(), seed).run();
        return std::move(is_better(second.findings, plain.findings) ? second : plain);
    } catch (const std::exception& error) {
        return {unbuilt(lab, language, errored(error.what())), {}, {}};
    }
}

}  // namespace labgrade::pipeline
