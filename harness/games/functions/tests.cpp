#include "games/functions/tests.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "games/functions/searches.h"

namespace labgrade::games::functions {
namespace {

void test_listed(Caller& caller, const FunctionTest& test, const FunctionTest::Call& listed) {
    text::Strings shown;
    text::Strings encoded;
    for (size_t i = 0; i < listed.arguments.size(); ++i) {
        const text::Strings& values = listed.arguments[i];
        const std::string& type = test.signature.parameters[i];
        if (type == "int[]") {
            shown.push_back("{" + text::join(values, ", ") + "}");
            encoded.push_back(fmt::format("{} {}", values.size(), fmt::join(values, " ")));
        } else if (type == "string" || type == "char") {
            shown.push_back(fmt::format("{0}{1}{0}", type == "char" ? '\'' : '"', values[0]));
            encoded.push_back(fmt::format(
                "x{:02x}",
                fmt::join(std::vector<unsigned char>(values[0].begin(), values[0].end()), "")));
        } else {
            shown.push_back(values[0]);
            encoded.push_back(values[0] == "true" ? "1" : values[0] == "false" ? "0" : values[0]);
        }
    }
    const std::string text = test.signature.name + "(" + text::join(shown, ", ") + ")";
    const auto returned = caller.call(text, text::join(encoded, " "));
    if (!returned) return;
    const std::string& type = test.signature.returns;
    const std::string value =
        type == "bool" ? (returned->value == "0" ? "false" : "true") : returned->value;
    const double wanted = std::strtod(listed.returns.c_str(), nullptr);
    const bool close = type == "double" && std::abs(std::strtod(value.c_str(), nullptr) - wanted) <=
                                               1e-9 * std::max(1.0, std::abs(wanted));
    if (value != listed.returns && !close)
        caller.fail(Aspect::Result, fmt::format("{} returned {}, and should return {}.", text,
                                                value, listed.returns));
    if (returned->stray_index != "none")
        caller.fail(Aspect::Safe, fmt::format("{} reads element {}, outside the array.", text,
                                              returned->stray_index));
}

void test_draws(Caller& caller, const FunctionTest& test) {
    std::vector<long long> limits{2, 3, 6, 10, 1, 100};
    std::erase_if(limits, [&](long long limit) { return limit >= test.largest; });
    limits.push_back(test.largest);
    for (const long long limit : limits) {
        const std::string shown = fmt::format("{}({})", test.signature.name, limit);
        long long lowest = LLONG_MAX;
        long long highest = LLONG_MIN;
        long long made = 0;
        // Even an end with half its share is missed in 36n calls less than once in ten million.
        const long long fewest = std::clamp(30 * limit, 200LL, kLongestRun);
        while (made < fewest || (made < 36 * limit && (lowest > 1 || highest < limit))) {
            const auto returned =
                caller.call(shown, std::to_string(limit), std::min(fewest, caller.most_repeats()));
            if (!returned) return;
            made += returned->repeats;
            lowest = std::min(lowest, returned->lowest);
            highest = std::max(highest, returned->highest);
        }
        if (lowest < 1 || highest > limit) {
            caller.fail(Aspect::Result, fmt::format("{} returned {}, which is outside 1 to {}.",
                                                    shown, lowest < 1 ? lowest : highest, limit));
            add_clue(
                caller.findings[Aspect::Result],
                fmt::format("In {} calls, its results ran from {} to {}.", made, lowest, highest));
            // A constant lies outside the small ranges, and is charged as a constant.
            caller.findings[Aspect::Result].stands_alone = lowest != highest;
            return;
        }
        if (lowest == highest && limit > 1) {
            caller.fail(Aspect::Result,
                        fmt::format("{} returned {} in all of {} calls.", shown, lowest, made));
            return;
        }
        if (lowest > 1 || highest < limit) {
            caller.fail(Aspect::Result, fmt::format("In {} calls, {} never returned {}.", made,
                                                    shown, lowest > 1 ? 1 : limit));
            return;
        }
    }
}

}  // namespace

Tested test_function(Console& console, const FunctionTest& test, size_t index, Dice& dice) {
    const bool searches = test.generator == FunctionTest::Generator::SortedSearch;
    const auto run = [&](Order order) {
        Caller caller(console, index, dice);
        for (const FunctionTest::Call& listed : test.calls) test_listed(caller, test, listed);
        if (searches) test_searches(caller, test, dice, order);
        if (test.generator == FunctionTest::Generator::RandomUpTo) test_draws(caller, test);
        for (const Aspect aspect : {Aspect::Result, Aspect::Safe, Aspect::Halving})
            caller.findings.try_emplace(aspect, passed());
        return Tested{caller.findings, !searches || caller.errs_on_absent};
    };
    Tested tested = run(Order::Prescribed);
    Caller trial(console, index, dice);
    if (!searches || tested.aspects[Aspect::Result].status != Status::Fail ||
        !finds_a_few(trial, test, Order::TargetFirst))
        return tested;
    tested = {run(Order::TargetFirst).aspects};
    tested.aspects[Aspect::Result] = failed(
        test.signature.name + " takes its target before start and end. It should come last.");
    return tested;
}

}  // namespace labgrade::games::functions
