#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "text/strings.h"

namespace labgrade::cli {

struct Flag {
    std::string name;
    std::string value_name;  ///< Empty for a switch.
    std::string help;
};

struct Usage {
    std::string command;
    std::string synopsis;
    std::vector<Flag> flags;
    std::string examples;
};

class Arguments {
  public:
    text::Strings positional;
    std::map<std::string, std::string> values;

    [[nodiscard]] bool has(const std::string& flag) const { return values.contains(flag); }
    [[nodiscard]] std::string text(const std::string& flag,
                                   const std::string& otherwise = "") const;
    [[nodiscard]] std::uint64_t number(const std::string& flag, std::uint64_t least,
                                       std::uint64_t otherwise) const;
};

/// Deals with --help and --version, and turns any exception into one line and exit status 2.
int run_command(int count, char** values, const Usage& usage,
                const std::function<int(const Arguments&)>& run);

}  // namespace labgrade::cli
