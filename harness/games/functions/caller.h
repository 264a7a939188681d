#pragma once

#include <climits>
#include <map>

#include "games/dialogue/session.h"
#include "model/finding.h"

/// Direct calls of a student's function.
namespace labgrade::games::functions {

using Aspect = FunctionCheck::Aspect;

constexpr long long kLongestRun = 2000;  ///< Of calls in a row, with one request.

struct Returned {
    std::string value;
    long long lowest = 0;
    long long highest = 0;
    long long calls = 0;
    long long elements_read = 0;
    std::string stray_index;
    long long numbers_printed = 0;
    long long repeats = 1;
};

/// Makes the calls, and keeps the first finding on each aspect. It notes crashes by itself.
class Caller {
  public:
    Caller(Console& console, size_t index, Dice& dice)
        : console_(console), index_(index), dice_(dice) {}

    /// `shown` is the call as a student would write it.
    std::optional<Returned> call(const std::string& shown, const std::string& arguments,
                                 long long repeats = 1, std::pair<int, int> allowed = {0, INT_MAX});

    void fail(Aspect aspect, std::string message, std::optional<Location> where = {});

    /// The next call is the first of its run.
    void restart() { running_ = false; }

    /// As many calls in a row as its output allows.
    [[nodiscard]] long long most_repeats() const { return most_repeats_; }

    std::map<Aspect, Finding> findings;
    bool errs_on_absent = false;  ///< A search of a whole array went wrong for an absent target.

  private:
    void doubt_unless_short_runs_fail(const std::string& shown, const std::string& arguments,
                                      long long repeats, const Reply& fault);
    void note_fault(const std::string& shown, const Reply& reply);

    Console& console_;
    size_t index_;
    Dice& dice_;
    bool running_ = false;
    int crashes_ = 0;
    long long most_repeats_ = kLongestRun;
};

}  // namespace labgrade::games::functions
