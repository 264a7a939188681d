#include "pipeline/reconcile.h"

#include <algorithm>

#include "games/dialogue/evidence.h"

namespace labgrade::pipeline {
namespace {

/// If not, the function that was called may not be what the game uses.
bool keeps_source_rules(const Spec& lab, const Findings& findings) {
    return std::ranges::none_of(lab.rules, [&](const Rule& rule) {
        return std::holds_alternative<SourceCheck>(rule.check) && has_failed(findings, rule.id);
    });
}

}  // namespace

void reconcile(const Spec& lab, const Findings& unscored, Findings& findings) {
    for (const auto& [rule, seen] : unscored) {
        if (!has_passed(findings, rule)) continue;
        if (findings.contains(seen.else_blames) && !has_failed(findings, seen.else_blames) &&
            keeps_source_rules(lab, findings)) {
            Finding& blamed = findings[seen.else_blames] = seen;
            add_clue(blamed,
                     "The function that draws it gives no such number. Is the guess compared with "
                     "the right variable?");
        }
        if (has_failed(findings, seen.else_blames))
            games::redirect_skips(findings, rule, seen.else_blames);
        for (auto& [id, finding] : findings) {
            if (finding.skipped_for != rule) continue;
            finding = seen;
            finding.status = Status::Review;
        }
    }
}

}  // namespace labgrade::pipeline
