#include "process/launcher/confine.h"

#include <fcntl.h>
#include <grp.h>
#include <linux/landlock.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <memory>

#include "process/launcher/check.h"
#include "process/launcher/scratch.h"
#include "process/user.h"

namespace labgrade::process {
namespace {

// Newer than Debian 12's kernel headers.
constexpr std::uint64_t kAccessRefer = 1U << 13U;
constexpr std::uint64_t kAccessTruncate = 1U << 14U;
constexpr std::uint64_t kScopeSocketsAndSignals = 3;
constexpr long kFirstVersionWithScopes = 6;
struct RulesetAttributes {
    std::uint64_t handled_files = 0;
    std::uint64_t handled_network = 0;
    std::uint64_t scoped = 0;
};

constexpr std::uint64_t kAccessRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kAccessOfFiles = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                         LANDLOCK_ACCESS_FS_WRITE_FILE | kAccessTruncate;

std::uint64_t all_access(long landlock_version) {
    return (kAccessRefer - 1) | (landlock_version >= 2 ? kAccessRefer : 0) |
           (landlock_version >= 3 ? kAccessTruncate : 0);
}

void set_limit(int resource, rlim_t value) {
    rlimit limit{};
    check(::getrlimit(resource, &limit), "getrlimit");
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    check(::setrlimit(resource, &limit), "setrlimit");
}

}  // namespace

void drop_root() {
    if (::geteuid() == 0) {
        check(::setgroups(0, nullptr), "leaving root's groups");
        check(::setresgid(kNobody, kNobody, kNobody), "leaving root's group");
        check(::setresuid(kNobody, kNobody, kNobody), "leaving root");
    }
    // Children have our user id, and must not reach our memory or our socket through /proc.
    check(::prctl(PR_SET_DUMPABLE, 0), "prctl");
}

Confinement::Confinement(const Guards& guards)
    : confine_(guards.confine), own_namespaces_(guards.own_namespaces), writable_(guards.writable) {
    writable_.push_back(guards.scratch);
    if (!confine_) return;
    landlock_version_ =
        ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (!own_namespaces_) check(landlock_version_, "Landlock");
    if (landlock_version_ < 1) return;

    for (const std::string& path : guards.readable) allow(path, kAccessRead);
    for (const char* path : {"/proc", "/dev/urandom", "/dev/random"}) allow(path, kAccessRead);
    for (const std::string& path : writable_) allow(path, all_access(landlock_version_));
    for (const char* path : {"/dev/null", "/dev/zero", "/dev/tty"})
        allow(path, all_access(landlock_version_));
}

void Confinement::allow(const std::string& path, std::uint64_t access) {
    files::Descriptor target(::open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (!target.is_open() || ::fstat(target.get(), &status) != 0) return;
    grants_.push_back(
        {std::move(target), S_ISDIR(status.st_mode) ? access : access & kAccessOfFiles});
}

void Confinement::restrict_files(int terminal) const {
    RulesetAttributes attributes{.handled_files = all_access(landlock_version_)};
    if (landlock_version_ >= kFirstVersionWithScopes) attributes.scoped = kScopeSocketsAndSignals;
    const files::Descriptor ruleset(static_cast<int>(check(
        ::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0), "Landlock")));
    const auto add = [&](int target, std::uint64_t access) {
        landlock_path_beneath_attr rule{access, target};
        check(::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
              "Landlock rule");
    };
    for (const Grant& grant : grants_) add(grant.target.get(), grant.access);
    // /dev/stdin and /dev/stdout lead to it. The other terminals beside it may be people's.
    if (terminal >= 0) add(terminal, attributes.handled_files & kAccessOfFiles);
    check(::syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "Landlock");
}

void Confinement::enter(const Request& request, int terminal) const {
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_NOFILE, 1024);
    set_limit(RLIMIT_STACK, rlim_t{8} << 20U);
    set_limit(RLIMIT_FSIZE, static_cast<rlim_t>(request.limits.file_mb) << 20U);
    if (!confine_) return;
    check(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
    if (landlock_version_ >= 1) restrict_files(terminal);
    filter_system_calls(request.on_terminal());
}

bool Confinement::has_filled_folders(const Limits& limits) const {
    constexpr long long kFilesOfFullSize = 4;
    long long total = 0;
    for (const std::string& folder : writable_) total += bytes_under(folder);
    return total > kFilesOfFullSize * limits.file_mb * 1024 * 1024;
}

void Confinement::filter_system_calls(bool terminal) const {
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                                   seccomp_release);
    const auto deny = [&](const char* name, std::initializer_list<scmp_arg_cmp> only_if = {}) {
        const int call = seccomp_syscall_resolve_name(name);
        if (call < 0) return;  // Not on this architecture.
        check(seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(EPERM), call,
                                     static_cast<unsigned>(only_if.size()), only_if.begin()),
              "seccomp rule");
    };
    // Staying in one process group is what lets one signal end the whole tree.
    for (const char* name :
         {"socket", "setsid", "setpgid", "ptrace", "process_vm_writev", "io_uring_setup", "unshare",
          "keyctl", "add_key", "shmget", "msgget", "semget", "mq_open", "bpf", "perf_event_open"}) {
        deny(name);
    }
    deny("clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER}});
    deny("prlimit64", {{0, SCMP_CMP_NE, 0, 0}});
    if (!own_namespaces_) {
        // Landlock leaves a file's attributes, and other processes' priorities, unguarded.
        for (const char* name : {"truncate", "setpriority", "setxattr", "lsetxattr"}) deny(name);
        if (terminal) {
            for (const char* name : {"chmod", "fchmodat", "utimensat", "utimes"}) deny(name);
        }
        if (landlock_version_ < kFirstVersionWithScopes) {
            const auto self = static_cast<scmp_datum_t>(::getpid());
            for (const char* name : {"kill", "tkill", "tgkill", "rt_sigqueueinfo"}) {
                deny(name, {{0, SCMP_CMP_NE, self, 0}});
            }
            deny("pidfd_send_signal");
        }
    }
    check(seccomp_load(filter.get()), "seccomp");
}

}  // namespace labgrade::process
