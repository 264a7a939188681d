// Preloaded: every source of entropy follows the run's seed, and draws can be steered. The real
// `rand` still runs, so that a generator that was never seeded shows.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/syscall.h>

#include <array>
#include <bit>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include "runtime/native/channel.h"

namespace {

using labgrade::runtime::steered_or;

/// SplitMix64.
std::uint64_t next_entropy() {
    static std::uint64_t state = 0;
    if (state == 0) {
        const char* seed = std::getenv("LABGRADE_SEED");
        state = seed == nullptr ? 0 : std::strtoull(seed, nullptr, 10);
    }
    std::uint64_t mixed = state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31U;
}

void fill(void* buffer, size_t size) {
    auto* bytes = static_cast<unsigned char*>(buffer);
    for (size_t i = 0; i < size; ++i) bytes[i] = static_cast<unsigned char>(next_entropy());
}

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

bool is_entropy_device(const char* path) {
    return path != nullptr &&
           (std::strcmp(path, "/dev/urandom") == 0 || std::strcmp(path, "/dev/random") == 0);
}

int open_entropy() {
    std::array<char, 65536> bytes;
    fill(bytes.data(), bytes.size());
    const int file = ::memfd_create("entropy", MFD_CLOEXEC);
    return ::pwrite(file, bytes.data(), bytes.size(), 0) < 0 ? -1 : file;
}

FILE* open_stream(const char* function, const char* path, const char* mode) {
    if (is_entropy_device(path)) return ::fdopen(open_entropy(), "r");
    return real<FILE*(const char*, const char*)>(function)(path, mode);
}

}  // namespace

extern "C" {

int rand() noexcept {
    static int (*own)() = nullptr;
    if (own == nullptr) own = real<int()>("rand");
    return static_cast<int>(steered_or(own()));
}

long random() noexcept { return steered_or(real<long()>("random")()); }

std::uint32_t arc4random() noexcept {
    const std::uint64_t bits = next_entropy();
    const auto high = steered_or(static_cast<std::int64_t>(bits >> 33U));
    return static_cast<std::uint32_t>(high) << 1U | (bits & 1U);
}

std::uint32_t arc4random_uniform(std::uint32_t bound) noexcept {
    return static_cast<std::uint32_t>(std::uint64_t{arc4random()} * bound >> 32U);
}

/// Takes the place of libstdc++'s std::random_device::_M_getval.
unsigned random_device_value(void* /*device*/) __asm__("_ZNSt13random_device9_M_getvalEv");
unsigned random_device_value(void* /*device*/) { return arc4random(); }

/// Students mix it into their seeds.
pid_t getpid() noexcept {
    static pid_t id = 0;
    if (id == 0) id = static_cast<pid_t>(1000 + next_entropy() % 4000000);
    return id;
}

ssize_t getrandom(void* buffer, size_t size, unsigned /*flags*/) {
    fill(buffer, size);
    return static_cast<ssize_t>(size);
}

/// Builds of Python for old systems call getrandom by its number.
long syscall(long number, ...) noexcept {
    std::array<long, 6> words{};
    va_list rest;
    va_start(rest, number);
    for (long& word : words) word = va_arg(rest, long);
    va_end(rest);
    if (number == SYS_getrandom)
        return getrandom(std::bit_cast<void*>(words[0]), static_cast<size_t>(words[1]), 0);
    static long (*own)(long, ...) = nullptr;
    if (own == nullptr) own = real<long(long, ...)>("syscall");
    return own(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

int getentropy(void* buffer, size_t size) {
    fill(buffer, size);
    return 0;
}

FILE* fopen(const char* path, const char* mode) { return open_stream("fopen", path, mode); }
FILE* fopen64(const char* path, const char* mode) { return open_stream("fopen64", path, mode); }

int open(const char* path, int flags, ...) {
    if (is_entropy_device(path)) return open_entropy();
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    return ::openat(AT_FDCWD, path, flags, mode);
}

}  // extern "C"
