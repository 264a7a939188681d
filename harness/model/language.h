#pragma once

#include <map>
#include <string>
#include <vector>

#include "text/strings.h"

namespace labgrade {

/// A program and its arguments, with placeholders. No shell reads it.
using CommandLine = text::Strings;

/// A habit of another compiler that is forgiven.
struct Repair {
    std::string when;     ///< Expression: over the sources, or for a retry over the errors.
    std::string replace;  ///< What each match in the sources becomes, if anything.
    text::Strings flags;
    std::string note;
    bool must_build = false;  ///< For a retry that brings errors of its own.
};

/// A sign that the program cannot be played here, so that a person must mark it.
struct Referral {
    std::string when;
    std::string reason;
    std::string source;  ///< If it is given, the source must match it as well.
    /// If it is given, the source must not match it. <name> stands for any group of `when`.
    std::string unless;
};

/// What an error, or a line that is nearly always a mistake, means in a beginner's words.
struct Clue {
    std::string when;
    std::string say;
};

/// How to build and run one language. docs/languages.md describes the keys.
struct Language {
    std::string id;
    std::string name;
    text::Strings extensions;
    text::Strings companions;
    std::string dialect;   ///< Expression that claims an extension shared with a later language.
    std::string entry;     ///< Expression that marks the file in which a program starts.
    std::string declares;  ///< Expression whose group is a name by which other files use this one.
    std::string comment;   ///< Expression that matches a line of comment.
    std::string remark;  ///< Expression that matches a whole comment, or a line that only imports.
    text::Strings keywords;  ///< Words that a student cannot rename.
    bool project = false;
    std::map<std::string, std::string> tools;  ///< Command, and the Debian package that has it.
    /// Command, and the argument that is left out if it is not installed.
    std::map<std::string, std::string> optional_tools;
    std::string least_program;  ///< Source that builds wherever the tools work.

    CommandLine prepare;
    CommandLine build;
    std::string resident_build;  ///< The word of `build` up to which it starts a server.
    CommandLine facts;
    CommandLine run;
    CommandLine call;
    CommandLine probe;
    CommandLine locate;
    text::Strings sanitize;
    std::map<std::string, std::string> environment;

    std::vector<text::Strings> precompiled;
    CommandLine precompile;
    CommandLine precompile_facts;

    std::vector<Repair> repairs;
    std::vector<Repair> retries;
    std::vector<Repair> fallbacks;  ///< Repairs that could harm, and so are tried only on need.
    std::vector<Referral> source_referrals;
    std::vector<Referral> error_referrals;
    std::vector<Clue> clues;     ///< Their expressions are over the message of a failure.
    std::vector<Clue> slips;     ///< Theirs are over the source, less its comments.
    std::vector<Clue> warnings;  ///< Theirs are over what the parser warns of.
    std::string error_line;
    std::string banner;
    std::string exit_prompt;
    std::string crash_output;
    std::string single_keys;  ///< Expression for source that reads a key without Enter.

    bool tells_its_place = false;  ///< See runtime/native/control.h.
    double extra_cpu_seconds = 0;
    int runs = 4000;  ///< How often a player may afford to start it.

    /// Expression that matches a comment to its end.
    [[nodiscard]] std::string whole_comment() const {
        return remark.empty() ? comment + ".*" : remark;
    }
};

}  // namespace labgrade
