#include "play/terminal.h"

#include <algorithm>
#include <csignal>

#include "runtime/native/control.h"
#include "text/encoding.h"
#include "text/search.h"

namespace labgrade::play {
namespace {

constexpr std::int64_t kSecond = 1'000'000'000;
constexpr std::int64_t kEarliestStart = 1'500'000'000;
constexpr std::int64_t kSpanOfStarts = 400'000'000;
constexpr size_t kDeepestStack = 60;
constexpr int kMostRestarts = 28;

/// Looks random, but depends on the input alone.
std::int64_t scatter(std::int64_t value, std::int64_t bound) {
    const std::uint64_t mixed = static_cast<std::uint64_t>(value) * 0x9E3779B97F4A7C15U;
    return static_cast<std::int64_t>((mixed >> 20U) % static_cast<std::uint64_t>(bound));
}

std::string cause_of(int signal, const std::string& output, size_t stack_depth) {
    if (const auto thrown =
            text::search(output, R"(throwing an instance of '(.*)'(?:\n *what\(\): *(.*))?)")) {
        return "it threw " + thrown->at(1) +
               (thrown->at(2).empty() ? "" : " (" + thrown->at(2) + ")") +
               ", and nothing caught it";
    }
    if (signal == SIGSEGV && stack_depth > kDeepestStack)
        return "its recursion never stops, so the stack overflowed (SIGSEGV)";
    if (signal == SIGSEGV || signal == SIGBUS)
        return "it used memory that is not its own, as a bad index or pointer does (SIGSEGV)";
    if (signal == SIGFPE) return "it divided by zero (SIGFPE)";
    if (signal == SIGABRT) return "it was aborted (SIGABRT)";
    if (signal == SIGILL) return "it ran off the end of a function, or into a trap (SIGILL)";
    return "it was ended by signal " + std::to_string(signal);
}

}  // namespace

Terminal::Terminal(const build::Workshop& workshop, const CommandLine& line,
                   std::vector<Loop> loops)
    : workshop_(workshop),
      language_(*workshop.program().language),
      command_(workshop.command(line)),
      sandbox_(workshop.open_sandbox()),
      places_(workshop, command_.arguments.front(), std::move(loops)) {
    command_.tells_its_place = language_.tells_its_place;
    if (workshop.machine().takes_shortcuts()) command_.environment["LABGRADE_RESTARTS"] = "1";
}

process::Chance Terminal::chance(Steer steer) const {
    return {now_ns_, steer ? std::int64_t{*steer} : -1};
}

bool Terminal::is_slow() const { return spent_seconds_ > workshop_.spec().total_seconds / 3; }

Reply Terminal::start(std::uint32_t seed, Steer steer) {
    now_ns_ = (kEarliestStart + scatter(seed, kSpanOfStarts)) * kSecond +
              scatter(seed + std::int64_t{1}, kSecond);
    command_.environment["LABGRADE_SEED"] = std::to_string(seed);
    const bool restarts = restarts_left_ > 0;
    const process::Outcome outcome =
        restarts ? sandbox_->restart(command_, runtime::kRestart + std::to_string(seed) + "\n",
                                     chance(steer))
                 : sandbox_->start(command_, chance(steer));
    // Each old run keeps a thread, and threads are limited.
    restarts_left_ = restarts ? restarts_left_ - 1
                     : outcome.report.starts_with("restartable")
                         ? std::min(kMostRestarts, command_.limits.processes / 2 - 4)
                         : 0;
    Reply reply = interpret(outcome);
    if (!language_.banner.empty()) reply.output = text::rewrite(reply.output, language_.banner, "");
    return reply;
}

Reply Terminal::type(const Input& input) {
    now_ns_ += kSecond + scatter(now_ns_, 4 * kSecond);
    return interpret(sandbox_->type(input.line + "\n", chance(input.steer)));
}

std::optional<std::string> Terminal::read_file(const std::string& name) {
    const auto bytes = sandbox_->fetch(name);
    return bytes ? std::optional(text::printable(*bytes)) : std::nullopt;
}

Reply Terminal::interpret(const process::Outcome& outcome) {
    spent_seconds_ += outcome.spent_seconds;
    if (spent_seconds_ > workshop_.spec().total_seconds) throw OutOfTime();
    Reply reply{.output = workshop_.without_paths(text::printable(outcome.output)),
                .ending = outcome.ending,
                .report = outcome.report};
    if (outcome.ending != Ending::Waiting || text::contains(outcome.report, "OutOfMemoryError"))
        restarts_left_ = 0;
    if (reply.ending == Ending::Waiting && outcome.report.ends_with("ended\n"))
        reply.ending = Ending::Finished;
    if (reply.ending == Ending::Waiting && !language_.exit_prompt.empty() &&
        text::search(reply.output, language_.exit_prompt)) {
        reply.output = text::rewrite(reply.output, language_.exit_prompt, "");
        reply.ending = Ending::Finished;
    }
    if (reply.ending == Ending::Crashed) explain_signal(outcome, reply);
    if (reply.ending == Ending::Looping)
        reply.location = places_.of_loop(outcome.samples, *sandbox_);
    if (reply.ending != Ending::Finished) return reply;

    const std::string report = workshop_.without_paths(text::printable(outcome.report));
    if (const auto crash = text::search(report, "^crash\t([^\t]*)\t([^\t]*)\t(\\d+)")) {
        reply.ending = text::contains(crash->at(1), "OutOfMemoryError") ? Ending::OutOfMemory
                                                                        : Ending::Crashed;
        reply.cause = text::shorten(crash->at(1), 200);
        if (!crash->at(2).empty()) reply.location = {crash->at(2), text::to_int(crash->at(3))};
    } else if (const auto error = language_.crash_output.empty()
                                      ? std::nullopt
                                      : text::search(reply.output, language_.crash_output)) {
        reply.ending = Ending::Crashed;
        reply.cause = text::shorten(error->at(2), 200);
        if (!error->at(1).empty())
            reply.location = {workshop_.program().main, text::to_int(error->at(1))};
    }
    return reply;
}

void Terminal::explain_signal(const process::Outcome& outcome, Reply& reply) {
    const auto stack = text::search(outcome.report, "^stack\t([0-9a-f\t]+)");
    const text::Strings addresses = stack ? text::split(stack->at(1), '\t') : text::Strings{};
    reply.cause = cause_of(outcome.signal, reply.output, addresses.size());
    reply.location = places_.of_crash(addresses, *sandbox_);
    if (const auto place = text::search(reply.output, R"(^([^:\n]+):(\d+):\d+: runtime error)"))
        reply.location = {place->at(1), text::to_int(place->at(2))};
}

}  // namespace labgrade::play
