#include "model/finding.h"

namespace labgrade {
namespace {

Finding with_status(Status status, std::string message) {
    Finding finding;
    finding.status = status;
    finding.message = std::move(message);
    return finding;
}

}  // namespace

std::string_view status_name(Status status) {
    switch (status) {
        case Status::Pass:
            return "pass";
        case Status::Fail:
            return "fail";
        case Status::Review:
            return "review";
        case Status::Skipped:
            return "skipped";
        case Status::Manual:
            return "manual";
        case Status::Error:
            break;
    }
    return "error";
}

Finding passed(std::string message) { return with_status(Status::Pass, std::move(message)); }
Finding for_review(std::string message) { return with_status(Status::Review, std::move(message)); }
Finding errored(std::string message) { return with_status(Status::Error, std::move(message)); }

Finding failed(std::string message, std::string clue) {
    Finding finding = with_status(Status::Fail, std::move(message));
    add_clue(finding, std::move(clue));
    return finding;
}

Finding skipped_for(const std::string& rule) {
    Finding finding = with_status(Status::Skipped, "Not tried, because " + rule + " failed.");
    finding.skipped_for = rule;
    return finding;
}

void add_clue(Finding& finding, std::string clue) {
    if (!clue.empty()) finding.clues.push_back(std::move(clue));
}

bool has_passed(const Findings& findings, const std::string& rule) {
    return findings.contains(rule) && findings.at(rule).status == Status::Pass;
}

bool has_failed(const Findings& findings, const std::string& rule) {
    const auto found = findings.find(rule);
    return found != findings.end() && found->second.status == Status::Fail;
}

}  // namespace labgrade
