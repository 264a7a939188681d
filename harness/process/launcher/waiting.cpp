#include "process/launcher/waiting.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace labgrade::process {

/// A line of /proc/PID/task/TID/syscall. The kernel writes "running" unless the thread is asleep.
struct WaitDetector::SystemCall {
    long number = -1;
    std::array<unsigned long, 6> arguments{};

    explicit SystemCall(const char* line) {
        char* end = nullptr;
        const long first = std::strtol(line, &end, 10);
        if (end == line) return;
        number = first;
        for (unsigned long& argument : arguments) argument = std::strtoul(end, &end, 16);
    }

    [[nodiscard]] bool reads() const { return number == SYS_read || number == SYS_readv; }
    [[nodiscard]] int integer(size_t index) const { return static_cast<int>(arguments.at(index)); }
};

namespace {

#ifdef SYS_poll
constexpr long kPoll = SYS_poll;
constexpr long kSelect = SYS_select;
constexpr long kEpollWait = SYS_epoll_wait;
#else
constexpr long kPoll = -2;
constexpr long kSelect = -2;
constexpr long kEpollWait = -2;
#endif

template <class Value>
bool read_memory(const Thread& thread, unsigned long address, Value& value) {
    const files::Descriptor memory(::open(thread.file("mem").c_str(), O_RDONLY | O_CLOEXEC));
    return ::pread(memory.get(), &value, sizeof value, static_cast<off_t>(address)) == sizeof value;
}

constexpr int kSecondsToAnswer = 5;

/// `timeout` is null, or points to a timeval or a timespec. Both start with the seconds.
bool is_patient(const Thread& thread, unsigned long timeout) {
    time_t seconds = 0;
    return timeout == 0 || (read_memory(thread, timeout, seconds) && seconds >= kSecondsToAnswer);
}

std::vector<long> polled(const Thread& thread, unsigned long list, int count) {
    std::vector<long> descriptors;
    pollfd entry{};
    for (int i = 0; i < std::min(count, 16); ++i, list += sizeof entry) {
        if (read_memory(thread, list, entry) && (entry.events & POLLIN) != 0) {
            descriptors.push_back(entry.fd);
        }
    }
    return descriptors;
}

std::vector<long> selected(const Thread& thread, unsigned long set, int count) {
    std::vector<long> descriptors;
    std::uint64_t bits = 0;
    if (set == 0 || !read_memory(thread, set, bits)) return descriptors;
    for (int i = 0; i < std::min(count, 64); ++i) {
        if ((bits >> i & 1U) != 0) descriptors.push_back(i);
    }
    return descriptors;
}

std::vector<long> registered(const Thread& thread, int epoll) {
    std::vector<long> descriptors;
    const std::string info = read_proc(thread.file("fdinfo/" + std::to_string(epoll)));
    for (size_t at = info.find("tfd:"); at != std::string::npos; at = info.find("tfd:", at + 1)) {
        descriptors.push_back(std::strtol(info.c_str() + at + 4, nullptr, 10));
    }
    return descriptors;
}

}  // namespace

WaitDetector::WaitDetector(int terminal) : terminal_(terminal) {
    struct stat status {};
    ::fstat(terminal, &status);
    device_ = status.st_rdev;
}

bool WaitDetector::input_pending() const {
    // Unlike FIONREAD, poll first lets the kernel deliver what is still on its way.
    pollfd entry{terminal_, POLLIN, 0};
    return ::poll(&entry, 1, 0) != 0;
}

bool WaitDetector::is_terminal(const Thread& thread, long descriptor) const {
    struct stat status {};
    return ::stat(thread.file("fd/" + std::to_string(descriptor)).c_str(), &status) == 0 &&
           S_ISCHR(status.st_mode) &&
           (status.st_rdev == device_ || status.st_rdev == makedev(5, 0));
}

bool WaitDetector::polls_terminal(const Thread& thread, const SystemCall& call) const {
    // After a wait that is too short for a person to answer in, the program has more to do.
    std::vector<long> descriptors;
    if ((call.number == kPoll &&
         (call.integer(2) < 0 || call.integer(2) >= kSecondsToAnswer * 1000)) ||
        (call.number == SYS_ppoll && is_patient(thread, call.arguments[2]))) {
        descriptors = polled(thread, call.arguments[0], call.integer(1));
    } else if ((call.number == kSelect || call.number == SYS_pselect6) &&
               is_patient(thread, call.arguments[4])) {
        descriptors = selected(thread, call.arguments[1], call.integer(0));
    } else if ((call.number == kEpollWait || call.number == SYS_epoll_pwait) &&
               call.integer(3) < 0) {
        descriptors = registered(thread, call.integer(0));
    }
    return std::ranges::any_of(descriptors, [&](long each) { return is_terminal(thread, each); });
}

bool WaitDetector::reader_waits() const {
    if (!knows_reader() || input_pending()) return false;
    std::array<char, 256> line{};
    if (::pread(reader_state_.get(), line.data(), line.size() - 1, 0) <= 0) return false;
    const SystemCall call(line.data());
    return call.reads() ? is_terminal(reader_, call.integer(0)) : polls_terminal(reader_, call);
}

bool WaitDetector::reader_sleeps() const { return reader_.is_asleep() && reader_waits(); }

bool WaitDetector::any_waits(const Tree& tree) {
    if (input_pending()) return false;
    for (const Thread& thread : tree.threads) {
        const SystemCall call(read_proc(thread.file("syscall")).c_str());
        // An event loop may be waiting for its worker threads as well as for the keyboard.
        if (call.reads() ? is_terminal(thread, call.integer(0))
                         : !tree.busy && polls_terminal(thread, call)) {
            reader_ = thread;
            reader_state_ =
                files::Descriptor(::open(thread.file("syscall").c_str(), O_RDONLY | O_CLOEXEC));
            return true;
        }
    }
    return false;
}

}  // namespace labgrade::process
