#include "games/functions/searches.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>

namespace labgrade::games::functions {
namespace {

class Searcher {
  public:
    Searcher(Caller& caller, const FunctionTest& test, Order order)
        : caller_(caller), test_(test), order_(order) {}

    void test_search(const std::vector<int>& values, int start, int end, int target,
                     bool distinct) {
        const std::string array =
            values.size() <= 12
                ? fmt::format("{{{}}}", fmt::join(values, ", "))
                : fmt::format("{{{}, {}, ... {}}}", values[0], values[1], values.back());
        const std::array rest = order_ == Order::Prescribed ? std::array{start, end, target}
                                                            : std::array{target, start, end};
        const std::string shown =
            fmt::format("{}({}, {})", test_.signature.name, array, fmt::join(rest, ", "));
        const std::string arguments =
            fmt::format("{} {} {}", values.size(), fmt::join(values, " "), fmt::join(rest, " "));
        const auto returned = caller_.call(shown, arguments, 1, {start, end});
        if (start == 0 && end >= 0 && std::ranges::count(values, target) == 0 &&
            (!returned || returned->lowest != -1 || returned->stray_index != "none"))
            caller_.errs_on_absent = true;
        if (!returned) return;
        const auto first = values.begin() + start;
        const auto found = std::find(first, values.begin() + end + 1, target);
        const long long expected = found - values.begin() > end ? -1 : found - values.begin();
        const long long index = returned->lowest;
        const bool leaves_part = start > 0 && returned->stray_index != "none";
        if (index != expected && !leaves_part && !caller_.findings.contains(Aspect::Result) &&
            !(index >= start && index <= end && values[static_cast<size_t>(index)] == target)) {
            caller_.fail(Aspect::Result, fmt::format("{} returned {}, and should return {}.", shown,
                                                     index, expected));
            if (index == target && expected >= 0)
                add_clue(caller_.findings[Aspect::Result],
                         "That is the value itself, and not its index.");
            caller_.restart();
            if (const auto fresh = caller_.call(shown, arguments);
                fresh && fresh->lowest == expected)
                add_clue(caller_.findings[Aspect::Result],
                         "As the first call of a run, it is right. Does a global or a static "
                         "variable keep a value from an earlier call?");
        }
        if (returned->stray_index != "none") {
            const std::string message = fmt::format("{} reads element {}, which is outside {}..{}.",
                                                    shown, returned->stray_index, start, end);
            if (start == 0) caller_.fail(Aspect::Safe, message);
            if (!stray_from_part_) stray_from_part_ = failed(message);
        }
        // Room for a look at both ends as well as the middle, and for helpers, at every halving.
        const long long halvings = static_cast<long long>(std::bit_width(values.size())) + 1;
        const long long excess = returned->elements_read - 3 * halvings;
        const bool calls_often = returned->calls > 6 * halvings;
        if (!distinct || (excess <= 0 && !calls_often)) return;
        const std::string message =
            fmt::format("{} looked at {} of the {} values, in {}. Halving needs about {}.", shown,
                        returned->elements_read, values.size(),
                        text::counted(returned->calls, "call", "calls"), halvings - 1);
        if (calls_often || returned->numbers_printed < excess) {
            caller_.fail(Aspect::Halving, message);
        } else if (!halving_doubt_) {
            halving_doubt_ = for_review(message + " It may read the rest only to print them.");
        }
    }

    void test_empty_search() {
        const auto earlier = caller_.findings;
        test_search({}, 0, -1, 5, true);
        for (auto& [aspect, finding] : caller_.findings) {
            if (finding.status == Status::Fail && !earlier.contains(aspect))
                add_clue(finding, "An end below start means that no values are left to search.");
        }
    }

    void test_all(Dice& dice) {
        test_empty_search();
        for (int size = 1; size <= test_.largest; ++size) {
            std::vector<int> values;
            std::vector<int> repeated;
            for (int i = 0; i < size; ++i) {
                values.push_back(size <= 4 ? 10 * (i + 1)
                                           : 4 * i - size + static_cast<int>(dice.below(2)));
                repeated.push_back(i == 0 ? -2
                                          : repeated.back() + 2 * static_cast<int>(dice.below(2)));
            }
            const bool every_place = size <= 12 || size == test_.largest;
            for (int i = 0; i < size; ++i) {
                if (!every_place && i != 0 && i != size - 1 && dice.below(size) > 0) continue;
                const int value = values[static_cast<size_t>(i)];
                test_search(values, 0, size - 1, value, true);
                test_search(values, 0, size - 1, i == 0 ? value - 1 : value + 1, true);
                if (size > 12) continue;
                if (i == 0) test_search(values, 0, size - 1, value + 1, true);
                test_search(repeated, 0, size - 1, repeated[static_cast<size_t>(i)], false);
                if (size >= 3 && size <= 8) test_search(values, 1, size - 2, value, true);
            }
        }
        // Where results are wrong too, leaving a part of the array is the same mistake.
        if (stray_from_part_ && !caller_.findings.contains(Aspect::Result))
            caller_.findings.try_emplace(Aspect::Safe, *stray_from_part_);
        if (halving_doubt_) caller_.findings.try_emplace(Aspect::Halving, *halving_doubt_);
    }

  private:
    Caller& caller_;
    const FunctionTest& test_;
    Order order_;
    std::optional<Finding> halving_doubt_;
    std::optional<Finding> stray_from_part_;
};

}  // namespace

void test_searches(Caller& caller, const FunctionTest& test, Dice& dice, Order order) {
    Searcher(caller, test, order).test_all(dice);
}

bool finds_a_few(Caller& caller, const FunctionTest& test, Order order) {
    Searcher searcher(caller, test, order);
    return std::ranges::all_of(std::array{10, 30, 50, 35}, [&](int target) {
        searcher.test_search({10, 20, 30, 40, 50}, 0, 4, target, false);
        return caller.findings.empty();
    });
}

}  // namespace labgrade::games::functions
