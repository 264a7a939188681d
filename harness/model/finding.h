#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/transcript.h"

namespace labgrade {

enum class Status { Pass, Fail, Review, Skipped, Manual, Error };

std::string_view status_name(Status status);

/// One line of the screen: what the program printed on it, and what was then typed there.
struct ScreenLine {
    std::string printed;
    std::optional<std::string> typed;
};

/// A wording beside the line that should have held it.
struct Mismatch {
    std::string expected;
    std::string actual;
    size_t offset = 0;  ///< The first byte of `actual` that differs.
};

/// The verdict on one rule. It holds no points and no hint, which are the spec's.
struct Finding {
    Status status = Status::Pass;
    /// The ids of groups in marks.csv are made from it, so its words must stay as released.
    std::string message;
    std::vector<std::string> clues;  ///< Sentences that help to find the cause. They may change.
    std::string skipped_for;
    std::optional<Mismatch> mismatch;
    std::optional<Location> location;
    std::vector<ScreenLine> screen;
    std::string details;    ///< Compiler output, for instance.
    std::string for_staff;  ///< Never shown to the student.
    std::optional<Recording> recording;
    bool stands_alone = false;  ///< No other rule's failure can explain it.
    /// For a failure in play of a rule that the lab judges by calls: what is at fault if those
    /// pass.
    std::string else_blames{};
};

/// By rule id.
using Findings = std::map<std::string, Finding>;

Finding passed(std::string message = "");
Finding failed(std::string message, std::string clue = "");
Finding for_review(std::string message);
Finding skipped_for(const std::string& rule);
Finding errored(std::string message);

/// An empty clue is left out.
void add_clue(Finding& finding, std::string clue);

bool has_passed(const Findings& findings, const std::string& rule);
bool has_failed(const Findings& findings, const std::string& rule);

}  // namespace labgrade
