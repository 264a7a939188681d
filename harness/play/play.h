#pragma once

#include <functional>
#include <future>

#include "build/workshop.h"
#include "games/lookup/referee.h"
#include "model/finding.h"

/// Puts a built program in front of the players and referees that its spec asks for.
namespace labgrade::play {

struct Played {
    Findings findings;
    text::Strings notes;
    Findings unscored{};  ///< On rules of the game that the lab leaves out, or judges otherwise.
};

/// Gives one of the lab's own programs, such as its reference solution, built.
using Partners = std::function<const build::Workshop&(const std::filesystem::path&)>;

using games::lookup::Search;

struct Called {
    Findings findings;
    Search search = Search::Sound;  ///< Any other function is just sound or broken.
};

/// The game's rules and the scripted ones. `search` says how the direct calls went, and is waited
/// for only after play.
Played play(const build::Workshop& workshop, const std::vector<Loop>& loops,
            const Partners& partners, std::uint64_t seed, const std::shared_future<Search>& search);

/// The dialogues that a `generate` makes with this seed, with the reference's values in them.
std::vector<Dialogue> record(const build::Workshop& reference, const ScriptCheck& script,
                             std::uint64_t seed);

/// The rules that call function number `index`, once the caller is built.
Called call_function(const build::Workshop& workshop, size_t index, std::uint64_t seed);

Findings play_self(const build::Workshop& workshop, std::uint64_t seed);

}  // namespace labgrade::play
