#pragma once

#include "build/workshop.h"

namespace labgrade::build {

struct Compiled {
    Finding finding;      ///< For the rule `build`.
    text::Strings flags;  ///< What it took, for the other tools to use as well.
    text::Strings notes;
};

/// Why a person must mark this program, if its source shows that it cannot be played here.
std::optional<std::string> referral(const Program& program);

/// Why a person must mark it, if this build error or fault may be no fault of the student's.
std::optional<std::string> error_referral(const Program& program, const std::string& error);

Compiled compile(const Workshop& workshop);

/// Throws if not even the language's least program builds, for then the fault is no student's.
void require_working_tools(const Machine& machine, const Language& language);

/// In place of `compile`, once `compile_caller` has gone well with no retry.
Compiled use_caller_as_program(const Workshop& workshop);

/// The rows of source/facts.h. Nothing, if the language has no parser. For a language whose build
/// writes them, call it after `compile`.
std::optional<std::string> parse(const Workshop& workshop, const text::Strings& flags);

/// For each of the spec's functions, what a call writes before its name, or nothing to leave it
/// out.
using Owners = std::vector<std::optional<std::string>>;

/// Builds the program with runtime/native/caller.cpp in place of its main. Returns the compiler's
/// complaint, or "".
std::string compile_caller(const Workshop& workshop, const text::Strings& flags,
                           const Owners& owners);

}  // namespace labgrade::build
