#pragma once

#include <map>

#include "games/dialogue/session.h"
#include "model/finding.h"

namespace labgrade::games::functions {

struct Tested {
    std::map<FunctionCheck::Aspect, Finding> aspects;
    /// False for a search that safely gave -1 for every target that a filled array lacked.
    bool errs_on_absent = true;
};

/// Calls a student's function, through a console that runs runtime/native/caller.cpp, in which it
/// is function number `index`. Calls go from small to large, so each failure is the smallest.
Tested test_function(Console& console, const FunctionTest& test, size_t index, Dice& dice);

}  // namespace labgrade::games::functions
