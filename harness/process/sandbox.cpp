#include "process/sandbox.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "files/files.h"
#include "process/launcher/check.h"
#include "process/user.h"

namespace labgrade::process {
namespace {

constexpr size_t kScratchBytes = 64U << 20U;

/// Programs and libraries, and the little of /etc that toolchains need.
const std::vector<fs::path>& system_paths() {
    static const std::vector<fs::path> paths = [] {
        std::vector<fs::path> found;
        for (const char* path : {"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives",
                                 "/etc/ld.so.cache", "/etc/ssl/openssl.cnf"}) {
            if (fs::exists(path)) found.emplace_back(path);
        }
        for (const auto& entry : fs::directory_iterator("/etc")) {
            if (entry.path().filename().string().starts_with("java-")) found.push_back(entry);
        }
        return found;
    }();
    return paths;
}

/// The places under /usr where people keep their own work, and where our specs are installed.
const std::vector<fs::path>& hidden_paths() {
    static const std::vector<fs::path> paths = [] {
        std::vector<fs::path> found{"/usr/src", "/usr/local/src", "/usr/share/labgrade",
                                    "/usr/local/share/labgrade"};
        std::erase_if(found, [](const fs::path& path) { return !fs::is_directory(path); });
        return found;
    }();
    return paths;
}

/// Landlock can only grant, so a folder that holds a hidden one is granted entry by entry.
void add_visible(const fs::path& path, std::vector<std::string>& readable) {
    if (std::ranges::count(hidden_paths(), path) > 0) return;
    if (std::ranges::none_of(hidden_paths(), [&](const fs::path& hidden) {
            return hidden.string().starts_with(path.string() + "/");
        })) {
        readable.push_back(path);
        return;
    }
    for (const auto& entry : fs::directory_iterator(path)) {
        if (!entry.is_symlink()) add_visible(entry, readable);
    }
}

/// A tool in a folder of its own must find its helpers there, as `elixir` must find `erl`.
std::string search_path_for(const fs::path& tool) {
    const std::string usual = "/usr/local/bin:/usr/bin:/bin";
    const std::string folder = tool.parent_path();
    const bool is_apart =
        folder.starts_with("/usr/") && !text::has(text::split(usual, ':'), folder);
    return is_apart ? folder + ":" + usual : usual;
}

bool is_root() { return ::geteuid() == 0; }

text::Strings launch_line(Isolation isolation, const fs::path& launcher, const Access& access) {
    make_writable_folder(access.scratch);
    if (isolation != Isolation::Bubblewrap) return {launcher};
    const auto bwrap = find_tool("bwrap");
    if (!bwrap) throw std::runtime_error("bwrap is not installed (Debian package bubblewrap)");

    text::Strings line{*bwrap,          "--unshare-pid", "--unshare-net",
                       "--unshare-ipc", "--unshare-uts", "--as-pid-1"};
    const auto add = [&](std::initializer_list<std::string> words) {
        line.insert(line.end(), words);
    };
    // Root keeps just enough for the launcher to become an unprivileged user.
    if (is_root()) add({"--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
    const auto make_parents = [&](const fs::path& path) {
        fs::path parent;
        for (const fs::path& part : path.parent_path()) {
            parent /= part;
            if (parent != "/") add({"--dir", parent});
        }
    };
    const auto bind = [&](const char* how, const fs::path& path) {
        make_parents(path);
        add({how, path, path});
    };
    for (const fs::path& path : system_paths()) {
        if (fs::is_symlink(path) && path.parent_path() == "/") {
            add({"--symlink", fs::read_symlink(path), path});
        } else {
            bind("--ro-bind", path);
        }
    }
    for (const fs::path& path : hidden_paths()) add({"--tmpfs", path});
    add({"--proc", "/proc", "--dev", "/dev"});
    bind("--ro-bind", launcher);
    for (const fs::path& path : access.readable) bind("--ro-bind", path);
    for (const fs::path& path : access.writable) bind("--bind", path);
    make_parents(access.scratch);
    add({"--perms", "0777", "--size", std::to_string(kScratchBytes), "--tmpfs", access.scratch});
    for (const fs::path& path : hidden_paths()) add({"--remount-ro", path});
    add({"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", launcher});
    return line;
}

}  // namespace

std::string_view isolation_name(Isolation isolation) {
    if (isolation == Isolation::None) return "none";
    return isolation == Isolation::Bubblewrap ? "bubblewrap" : "landlock";
}

Sandbox::Sandbox(Isolation isolation, const fs::path& launcher, const Access& access)
    : scratch_(access.scratch), child_(launch_line(isolation, launcher, access)) {
    Guards guards{.confine = isolation != Isolation::None,
                  .own_namespaces = isolation == Isolation::Bubblewrap,

                  .writable = {access.writable.begin(), access.writable.end()},
                  .scratch = access.scratch};
    for (const fs::path& path : system_paths()) add_visible(path, guards.readable);
    guards.readable.insert(guards.readable.end(), access.readable.begin(), access.readable.end());
    send(child_.socket(), std::move(guards));
}

Request Sandbox::request_for(const Command& command) const {
    std::map<std::string, std::string> environment = command.environment;
    environment.insert({{"PATH", search_path_for(command.arguments.front())},
                        {"LANG", "C.UTF-8"},
                        {"TERM", "dumb"},
                        {"TZ", "UTC"},
                        {"USER", "student"},
                        {"USERNAME", "student"},
                        {"HOME", scratch_},
                        {"TMPDIR", scratch_}});
    Request request;
    request.arguments = command.arguments;
    for (const auto& [name, value] : environment) {
        request.environment.push_back(text::join({name, value}, "="));
    }
    request.folder = command.folder.empty() ? scratch_ : command.folder;
    request.limits = command.limits;
    request.tells_its_place = command.tells_its_place;
    request.errors_file = command.errors_file;
    for (const auto& [name, bytes] : command.files)
        request.files.insert(request.files.end(), {name, bytes});
    return request;
}

Outcome Sandbox::ask(Request request) {
    send(child_.socket(), std::move(request));
    auto outcome = receive<Outcome>(child_.socket());
    if (!outcome) throw std::runtime_error("the sandbox stopped: " + child_.complaint());
    if (!outcome->failure.empty()) throw std::runtime_error(outcome->failure);
    return std::move(*outcome);
}

Outcome Sandbox::run(const Command& command) { return ask(request_for(command)); }

Outcome Sandbox::start(const Command& command, Chance chance) {
    Request request = request_for(command);
    request.kind = Request::Kind::Start;
    request.chance = chance;
    return ask(std::move(request));
}

Outcome Sandbox::type(const std::string& keys, Chance chance) {
    return ask({.kind = Request::Kind::Type, .text = keys, .chance = chance});
}

Outcome Sandbox::restart(const Command& command, const std::string& keys, Chance chance) {
    return ask({.kind = Request::Kind::Restart,
                .files = request_for(command).files,
                .text = keys,
                .chance = chance});
}

std::optional<std::string> Sandbox::fetch(const std::string& name) {
    Outcome outcome = ask({.kind = Request::Kind::Fetch, .text = name});
    return outcome.exit_status == 0 ? std::optional(std::move(outcome.output)) : std::nullopt;
}

std::string isolation_problem(Isolation isolation, const fs::path& launcher) {
    try {
        const files::TemporaryFolder folder;
        Sandbox sandbox(isolation, launcher, {.scratch = folder.path() / "scratch"});
        const Outcome outcome = sandbox.start({.arguments = {"/bin/cat"}}, {});
        return outcome.ending == Ending::Waiting ? "" : "cannot see when a program waits for input";
    } catch (const std::exception& error) {
        return error.what();
    }
}

std::optional<fs::path> find_tool(const std::string& name) {
    const char* path = std::getenv("PATH");
    for (const std::string& folder : text::split(path == nullptr ? "/usr/bin" : path, ':')) {
        std::error_code missing;
        const fs::path candidate = fs::path(folder) / name;
        const fs::path real = fs::canonical(candidate, missing);
        // Wrappers in a home folder, and ccache's, could not work inside a sandbox.
        if (missing || !real.string().starts_with("/usr/") || real.filename() == "ccache") continue;
        if (::access(real.c_str(), X_OK) == 0)
            return folder.starts_with("/usr/") ? candidate : real;
    }
    return std::nullopt;
}

void make_writable_folder(const fs::path& folder) {
    fs::create_directories(folder);
    check(::chmod(folder.c_str(), 0755), "chmod");
    if (is_root()) check(::chown(folder.c_str(), kNobody, kNobody), "chown");
}

void make_readable(const fs::path& folder) {
    if (!is_root()) return;
    constexpr fs::perms kOpen = fs::perms::others_read | fs::perms::others_exec;
    fs::permissions(folder, kOpen, fs::perm_options::add);
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_symlink()) fs::permissions(entry, kOpen, fs::perm_options::add);
    }
}

bool can_share(Isolation isolation, const fs::path& folder) {
    if (isolation == Isolation::Bubblewrap || !is_root()) return true;
    for (fs::path part = folder; part.has_relative_path(); part = part.parent_path()) {
        if ((fs::status(part).permissions() & fs::perms::others_exec) == fs::perms::none)
            return false;
    }
    return true;
}

}  // namespace labgrade::process
