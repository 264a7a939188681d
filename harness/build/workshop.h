#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

#include "build/machine.h"
#include "model/finding.h"
#include "model/spec.h"
#include "model/submission.h"

namespace labgrade::build {

/// A program's own folders, with its sources laid out and repaired, and the commands of its
/// language filled in for them. Throws if a tool is missing. Its methods may run side by side.
class Workshop {
  public:
    Workshop(const Machine& machine, const Spec& spec, const Program& program);

    /// Lists that take the place of a whole argument, such as `<flags>`.
    using Lists = std::map<std::string, text::Strings>;

    [[nodiscard]] process::Command command(const CommandLine& line, const Lists& lists = {}) const;

    /// Runs a compiler or a parser, which may write to the build folder.
    [[nodiscard]] process::Outcome run_tool(const CommandLine& line, const Lists& lists) const;

    /// Builds in a compiler that stays running, if the language has one. Returns whether that went
    /// well; any other outcome is for `run_tool` to tell.
    [[nodiscard]] bool build_in_resident() const;

    /// A sandbox for the student's code, which may write to nothing but its scratch folder.
    [[nodiscard]] std::unique_ptr<process::Sandbox> open_sandbox() const;

    /// Keeps one from `open_sandbox` for its next caller, who then need not wait for it to start.
    void keep_spare(std::unique_ptr<process::Sandbox> sandbox) const;

    /// `<precompiled>` for this program's headers, or nothing.
    [[nodiscard]] const text::Strings& precompiled() const { return precompiled_; }

    [[nodiscard]] const fs::path& source_folder() const { return source_; }
    [[nodiscard]] const fs::path& build_folder() const { return build_; }
    [[nodiscard]] const text::Strings& sources() const { return sources_; }
    [[nodiscard]] const text::Strings& repair_flags() const { return repair_flags_; }
    [[nodiscard]] const text::Strings& notes() const { return notes_; }
    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] const Spec& spec() const { return spec_; }
    [[nodiscard]] const Machine& machine() const { return machine_; }

    /// Takes this machine's paths out of a text that a student will read.
    [[nodiscard]] std::string without_paths(std::string text) const;

  private:
    void find_tools();
    [[nodiscard]] std::string repaired(std::string code);
    void lay_out();
    void prepare();
    void precompile();
    void run_ours(const CommandLine& line, const fs::path& folder) const;
    [[nodiscard]] std::unique_ptr<process::Sandbox> sandbox(std::vector<fs::path> writable) const;

    const Machine& machine_;
    const Spec& spec_;
    const Program& program_;
    const Language& language_;
    files::TemporaryFolder folder_;
    fs::path source_;
    fs::path build_;
    std::vector<fs::path> cached_;
    text::Placeholders values_;
    text::Strings sources_;
    text::Strings includes_;
    text::Strings repair_flags_;
    text::Strings precompiled_;
    text::Strings notes_;
    std::string toolchain_;
    text::Strings unusable_arguments_;
    mutable std::atomic<int> sandboxes_ = 0;
    mutable std::mutex spare_mutex_;
    mutable std::unique_ptr<process::Sandbox> spare_;
};

}  // namespace labgrade::build
