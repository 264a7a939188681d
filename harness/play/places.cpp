#include "play/places.h"

#include <algorithm>

#include "runtime/native/control.h"
#include "text/encoding.h"
#include "text/search.h"

namespace labgrade::play {

std::optional<Location> Places::read_place(const std::string& words) const {
    const auto place =
        text::search(workshop_.without_paths(text::printable(words)), R"(^(?:\./)?(.+):(\d+))");
    if (!place) return std::nullopt;
    // Java's frames leave out the folder.
    const auto& files = workshop_.program().files;
    auto file = std::ranges::find(files, place->at(1), &File::path);
    if (file == files.end()) {
        file = std::ranges::find_if(
            files, [&](const File& each) { return each.path.ends_with("/" + place->at(1)); });
    }
    if (file == files.end()) return std::nullopt;
    return Location{file->path, text::to_int(place->at(2))};
}

void Places::look_up(const text::Strings& frames, process::Sandbox& sandbox) {
    const CommandLine& locate = workshop_.program().language->locate;
    text::Strings addresses;
    for (const std::string& frame : frames) {
        if (!frames_.try_emplace(frame).second) continue;
        if (!text::search(frame, R"(\A[0-9a-f]{1,16}\z)")) {
            frames_[frame] = read_place(frame);
        } else if (std::stoull(frame, nullptr, 16) <= runtime::kHighestOwnAddress) {
            addresses.push_back(frame);
        }
    }
    if (addresses.empty() || locate.empty() || !process::find_tool(locate.front())) return;
    process::Command tool = workshop_.command(locate, {{"<program>", {program_}}});
    tool.arguments.insert(tool.arguments.end(), addresses.begin(), addresses.end());
    tool.environment.clear();
    // There is a line for each address, after any complaints.
    const text::Strings lines = text::split(text::trim(sandbox.run(tool).output), '\n');
    for (size_t back = 1; back <= std::min(lines.size(), addresses.size()); ++back)
        frames_[addresses[addresses.size() - back]] = read_place(lines[lines.size() - back]);
}

std::optional<Location> Places::of_crash(const text::Strings& addresses,
                                         process::Sandbox& sandbox) {
    look_up(addresses, sandbox);
    for (const std::string& address : addresses) {
        if (frames_.at(address)) return frames_.at(address);
    }
    return std::nullopt;
}

std::vector<Location> Places::loops_round(const std::string& sample) const {
    std::vector<Location> outermost_first;
    const text::Strings frames = text::split(sample, '\t');
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
        const std::optional<Location>& place = frames_.at(*frame);
        if (!place) continue;
        if (loops_.empty() && workshop_.program().language->locate.empty())
            outermost_first.push_back(*place);
        for (const auto& [at, last_line] : loops_) {
            if (at.file == place->file && at.line <= place->line && place->line <= last_line)
                outermost_first.push_back(at);
        }
    }
    return outermost_first;
}

std::optional<Location> Places::of_loop(const text::Strings& samples, process::Sandbox& sandbox) {
    if (samples.empty()) return std::nullopt;
    look_up(text::split(text::join(samples, "\t"), '\t'), sandbox);
    std::vector<Location> shared = loops_round(samples.front());
    for (const std::string& sample : samples)
        shared.erase(std::ranges::mismatch(shared, loops_round(sample)).in1, shared.end());
    return shared.empty() ? std::nullopt : std::optional(shared.back());
}

}  // namespace labgrade::play
