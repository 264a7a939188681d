#pragma once

#include "build/machine.h"
#include "model/spec.h"
#include "model/submission.h"

/// Drafts and scraps that lie beside a program, and keep it from building.
namespace labgrade::build {

/// Whether it has sources beside the main one, in a language whose build would miss one that is
/// needed.
bool may_have_strays(const Spec& lab, const Program& program);

/// For a program that does not build: a note on each file that must go before it does. Empty if
/// that does not help.
text::Strings note_strays(const Machine& machine, const Spec& lab, const Program& program);

/// The program, less the files that these notes call strays.
Program without_strays(Program program, const text::Strings& notes);

}  // namespace labgrade::build
