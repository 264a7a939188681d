#include "build/workshop.h"

#include <algorithm>
#include <future>
#include <set>

#include "build/header_names.h"
#include "text/search.h"

namespace labgrade::build {
namespace {

/// A name that starts with a dash or an at sign must not be read as an option.
std::string as_argument(const std::string& path) {
    return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

}  // namespace

Workshop::Workshop(const Machine& machine, const Spec& spec, const Program& program)
    : machine_(machine),
      spec_(spec),
      program_(program),
      language_(*program.language),
      folder_(machine.workshops()),
      source_(folder_.path() / "source"),
      build_(folder_.path() / "build"),
      values_{{"runtime", machine.runtime()},
              {"source", source_},
              {"build", build_},
              {"provided", folder_.path() / "provided"},
              {"main", as_argument(program.main)}} {
    find_tools();
    lay_out();
    prepare();
    precompile();
}

void Workshop::find_tools() {
    for (const auto& [tool, package] : language_.tools) {
        const auto path = process::find_tool(tool);
        if (!path) {
            throw std::runtime_error(
                text::join({language_.name, "programs need", tool + ",",
                            "which is not installed. Install it with: sudo apt install", package},
                           " "));
        }
        toolchain_ += files::stamp(*path);
    }
    for (const auto& [tool, argument] : language_.optional_tools) {
        if (!process::find_tool(tool)) unusable_arguments_.push_back(argument);
    }
}

std::string Workshop::repaired(std::string code) {
    if (!spec_.repairs) return code;
    const auto record = [&](const Repair& repair) {
        if (text::has(notes_, repair.note)) return;
        notes_.push_back(repair.note);
        repair_flags_.insert(repair_flags_.end(), repair.flags.begin(), repair.flags.end());
    };
    for (const Repair& repair : language_.repairs) {
        if (!text::search(code, repair.when)) continue;
        if (!repair.replace.empty())
            code = text::rewrite(std::move(code), repair.when, text::fill(repair.replace, values_));
        record(repair);
    }
    text::Strings own_files;
    for (const File& file : program_.files) own_files.push_back(file.path);
    for (const auto& provided : spec_.provided) own_files.push_back(provided.first);
    std::string respelt = with_true_header_names(code, own_files);
    if (respelt != code) record({.note = "Mended the letter case or slashes of a header's name."});
    return respelt;
}

void Workshop::lay_out() {
    std::set<std::string> folders{"."};
    for (const File& file : program_.files) {
        files::write(source_ / file.path, repaired(file.bytes));
        const fs::path path = file.path;
        if (path.has_parent_path()) folders.insert(as_argument(path.parent_path()));
        // A source that another one includes would otherwise be defined twice.
        const bool included = std::ranges::any_of(program_.files, [&](const File& other) {
            return text::contains(other.bytes, "include \"" + path.filename().string() + "\"");
        });
        if (text::has(language_.extensions, text::lower(path.extension().string())) &&
            (!included || file.path == program_.main)) {
            sources_.push_back(as_argument(file.path));
        }
    }
    fs::create_directories(values_["provided"]);
    for (const auto& [name, code] : spec_.provided)
        files::write(fs::path(values_["provided"]) / name, code);
    folders.insert(values_["provided"]);
    for (const std::string& folder : folders)
        includes_.insert(includes_.end(), {"-idirafter", folder});
    process::make_readable(source_);
    process::make_readable(values_["provided"]);
    process::make_writable_folder(build_);
}

void Workshop::run_ours(const CommandLine& line, const fs::path& folder) const {
    process::Command tool = command(line);
    tool.environment.erase("LD_PRELOAD");
    tool.limits = Spec{}.build_limits;
    tool.limits.file_mb = 1024;
    const process::Outcome outcome = sandbox({folder})->run(tool);
    if (outcome.ending != Ending::Finished || outcome.exit_status != 0) {
        throw std::runtime_error("cannot prepare the helpers for " + language_.name + ": " +
                                 text::shorten(outcome.output, 600));
    }
}

void Workshop::prepare() {
    if (language_.prepare.empty()) return;
    std::string key = toolchain_ + text::join(language_.prepare, " ");
    const std::set<fs::path> helpers(
        fs::recursive_directory_iterator(machine_.runtime() / language_.id), {});
    for (const fs::path& helper : helpers)
        key += fs::is_regular_file(helper) ? files::read(helper) : "";
    const fs::path prepared = machine_.cached(key, [&](const fs::path& folder) {
        values_["prepared"] = folder;
        run_ours(language_.prepare, folder);
    });
    values_["prepared"] = prepared;
    cached_.push_back(prepared);
}

void Workshop::precompile() {
    // Only headers that every source includes anyway, so that no new name can clash with a
    // student's.
    const auto all_include = [&](const std::string& header) {
        return std::ranges::all_of(sources_, [&](const std::string& source) {
            return text::search(files::read(source_ / source),
                                R"(^[ \t]*#[ \t]*include[ \t]*<\Q)" + header + R"(\E>)")
                .has_value();
        });
    };
    std::string code;
    std::string key;
    const bool found =
        std::ranges::any_of(language_.precompiled, [&](const text::Strings& headers) {
            code = "#include <" + text::join(headers, ">\n#include <") + ">\n";
            key = toolchain_ + code + text::join(language_.precompile, " ") +
                  text::join(language_.precompile_facts, " ");
            return std::ranges::all_of(headers, all_include) && machine_.is_worth_caching(key);
        });
    if (!found) return;
    try {
        const fs::path folder = machine_.cached(key, [&](const fs::path& fresh) {
            values_["header"] = fresh / "precompiled.h";
            files::write(values_["header"], code);
            process::make_readable(fresh);
            auto for_facts = std::async(std::launch::async,
                                        [&] { run_ours(language_.precompile_facts, fresh); });
            run_ours(language_.precompile, fresh);
            for_facts.get();
        });
        cached_.push_back(folder);
        precompiled_ = {"-include", folder / "precompiled.h"};
    } catch (const std::runtime_error&) {
        precompiled_.clear();  // It only saves time.
    }
}

process::Command Workshop::command(const CommandLine& line, const Lists& lists) const {
    Lists all = lists;
    all.insert({{"<sources>", sources_},
                {"<includes>", includes_},
                {"<precompiled>", {}},
                {"<flags>", {}},
                {"<sanitize>", {}}});
    process::Command result;
    for (const std::string& word : line) {
        if (text::has(unusable_arguments_, word)) continue;
        for (const std::string& argument : all.contains(word) ? all[word] : text::Strings{word}) {
            result.arguments.push_back(word == "<sources>" ? argument
                                                           : text::fill(argument, values_));
        }
    }
    if (std::string& tool = result.arguments.front(); !tool.starts_with('/')) {
        const auto path = process::find_tool(tool);
        if (!path) throw std::runtime_error(tool + " is not installed");
        tool = *path;
    }
    for (const auto& [name, value] : language_.environment)
        result.environment[name] = text::fill(value, values_);
    result.limits = spec_.limits;
    result.limits.cpu_seconds += language_.extra_cpu_seconds;
    return result;
}

std::unique_ptr<process::Sandbox> Workshop::sandbox(std::vector<fs::path> writable) const {
    process::Access access{{machine_.runtime(), source_, values_.at("provided"), build_},
                           std::move(writable),
                           folder_.path() / ("scratch" + std::to_string(sandboxes_++))};
    access.readable.insert(access.readable.end(), cached_.begin(), cached_.end());
    return std::make_unique<process::Sandbox>(machine_.isolation(), machine_.launcher(), access);
}

std::unique_ptr<process::Sandbox> Workshop::open_sandbox() const {
    const std::lock_guard lock(spare_mutex_);
    return spare_ ? std::move(spare_) : sandbox({});
}

void Workshop::keep_spare(std::unique_ptr<process::Sandbox> sandbox) const {
    const std::lock_guard lock(spare_mutex_);
    spare_ = std::move(sandbox);
}

process::Outcome Workshop::run_tool(const CommandLine& line, const Lists& lists) const {
    process::Command tool = command(line, lists);
    tool.environment.erase("LD_PRELOAD");
    tool.folder = source_;
    tool.limits = spec_.build_limits;
    return sandbox({build_})->run(tool);
}

bool Workshop::build_in_resident() const {
    constexpr size_t kLongestRequest = 3000;
    if (language_.resident_build.empty()) return false;
    process::Command server = command(language_.build);
    server.limits = spec_.build_limits;
    const auto last = std::ranges::find(server.arguments, language_.resident_build);
    const std::string request =
        last == server.arguments.end() ? "" : text::join({last + 1, server.arguments.end()}, "\t");
    if (request.empty() || request.size() > kLongestRequest) return false;
    server.arguments.erase(last + 1, server.arguments.end());
    bool built = false;
    machine_.with_resident(text::join(server.arguments, " ") + spec_.judging, cached_,
                           [&](process::Sandbox& sandbox, bool is_new) {
                               if (is_new && sandbox.start(server, {}).ending != Ending::Waiting)
                                   return false;
                               const process::Outcome outcome = sandbox.type(request + "\n", {});
                               built = outcome.ending == Ending::Waiting && outcome.output.empty();
                               return outcome.ending == Ending::Waiting;
                           });
    return built;
}

std::string Workshop::without_paths(std::string text) const {
    if (!text::contains(text, "/")) return text;
    text = text::replace_all(std::move(text), source_.string() + "/", "");
    text = text::replace_all(std::move(text), machine_.runtime().string() + "/", "");
    return text::replace_all(std::move(text), folder_.path().string() + "/", "");
}

}  // namespace labgrade::build
