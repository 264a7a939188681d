// Takes the place of the student's main, and makes one call, or a run of calls, per line typed:
//   FUNCTION REPEATS FIRST_ALLOWED LAST_ALLOWED ARGUMENT...
// An array is its size and then its values. A word is in hex, after an x. The report is
//   returned VALUE LOWEST HIGHEST CALLS ELEMENTS_READ STRAY_INDEX

#include "runtime/native/caller.h"

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string>
#include <vector>

#include "runtime/native/channel.h"
#include "runtime/native/trace.h"

labgrade::runtime::Trace labgrade::runtime::trace;

namespace labgrade_caller {
namespace {

using labgrade::runtime::Trace;
using labgrade::runtime::trace;

char* cursor = nullptr;
std::deque<std::vector<int>> arrays;
std::deque<std::string> words;
std::string last_value;
long long lowest = 0;
long long highest = 0;

/// A person makes each call at a later time, so reseeding from the clock is fair. The steps are
/// long, as the first draw of some engines takes more than a day to cross its range.
std::int64_t later_time() {
    constexpr std::uint64_t kLongestStepNs = 4'000'000'000'000;
    static std::int64_t now_ns = labgrade::runtime::control().now_ns;
    static auto state = static_cast<std::uint64_t>(now_ns);
    state = state * 6364136223846793005U + 1442695040888963407U;
    return now_ns += 1'000'000'000 + static_cast<std::int64_t>((state >> 4U) % kLongestStepNs);
}

void serve(char* line) {
    cursor = line;
    const auto which = static_cast<int>(integer());
    const long long repeats = integer();
    Trace fresh;
    fresh.first_allowed = integer();
    fresh.last_allowed = integer();
    char* const arguments = cursor;
    lowest = LLONG_MAX;
    highest = LLONG_MIN;
    last_value.clear();
    // The student's main would have done this. Without it, each start would draw the same numbers.
    if (repeats > 1) std::srand(static_cast<unsigned>(later_time() / 1'000'000'000));
    for (long long i = 0; i < repeats; ++i) {
        labgrade::runtime::control().now_ns = later_time();
        cursor = arguments;
        trace = fresh;
        arrays.clear();
        words.clear();
        dispatch(which);
    }
    std::string report = "returned\t" + last_value;
    for (const long long field : std::initializer_list<long long>{
             lowest, highest, trace.calls, std::ranges::count(trace.was_read, true)}) {
        report += "\t" + std::to_string(field);
    }
    report += "\t" + (trace.strayed ? std::to_string(trace.stray_index) : "none") + "\n";
    labgrade::runtime::report(report.c_str());
}

}  // namespace

long long integer() { return std::strtoll(cursor, &cursor, 10); }
double real() { return std::strtod(cursor, &cursor); }

const char* word() {
    std::string& text = words.emplace_back();
    for (cursor = std::strchr(cursor, 'x') + 1; *cursor > ' '; cursor += 2) {
        text += static_cast<char>(std::stoi(std::string(cursor, 2), nullptr, 16));
    }
    return text.c_str();
}

int* integers() {
    const long size = integer();
    std::vector<int>& padded = arrays.emplace_back(Trace::kMargin, INT_MIN);
    for (long i = 0; i < size; ++i) padded.push_back(static_cast<int>(integer()));
    padded.insert(padded.end(), Trace::kMargin, INT_MAX);
    int* const array = padded.data() + Trace::kMargin;
    if (trace.array == nullptr) {
        trace.array = array;
        trace.size = size;
    }
    return array;
}

void returned(long long value) {
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
    last_value = std::to_string(value);
}

void returned(double value) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.15g", value);
    last_value = digits.data();
}

void returned(const char* value) {
    last_value = value;
    std::ranges::replace_if(
        last_value, [](char c) { return c == '\t' || c == '\n'; }, ' ');
}

}  // namespace labgrade_caller

extern "C" int caller_main(int count, char** values, char** environment) __asm__("__wrap_main");
extern "C" int own_main(int count, char** values, char** environment) __asm__("__real_main");

/// With an argument it serves calls, and with none it is the student's program.
int caller_main(int count, char** values, char** environment) {
    if (count < 2) return own_main(count, values, environment);
    std::array<char, 4096> line{};
    while (std::fgets(line.data(), line.size(), stdin) != nullptr) {
        labgrade_caller::serve(line.data());
    }
    return 0;
}
