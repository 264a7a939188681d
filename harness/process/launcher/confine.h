#pragma once

#include "files/descriptor.h"
#include "process/protocol.h"

namespace labgrade::process {

/// Leaves root for an unprivileged user, if it is root.
void drop_root();

/// The Landlock rules and the system-call filter that every child gets.
class Confinement {
  public:
    /// Throws if the guards rest on Landlock and the kernel has none.
    explicit Confinement(const Guards& guards);

    /// For a child between fork and exec, whose `terminal` is -1 if it has none. Throws if any part
    /// cannot be applied.
    void enter(const Request& request, int terminal) const;

    /// Whether the folders that a child may write in hold more than they may.
    [[nodiscard]] bool has_filled_folders(const Limits& limits) const;

  private:
    struct Grant {
        files::Descriptor target;
        std::uint64_t access = 0;
    };

    void allow(const std::string& path, std::uint64_t access);
    void restrict_files(int terminal) const;
    void filter_system_calls(bool terminal) const;

    bool confine_;
    bool own_namespaces_;
    std::vector<std::string> writable_;
    long landlock_version_ = 0;
    std::vector<Grant> grants_;
};

}  // namespace labgrade::process
