#pragma once

#include <deque>
#include <map>
#include <set>

#include "games/higher_lower/guesser.h"

namespace labgrade::games::higher_lower {

/// What the games so far have shown, to choose the next ones by.
struct Seen {
    std::set<long long> secrets;
    std::map<Origin, std::set<long long>> secrets_at;
    /// Lost games whose first hint pointed away from the secret that was aimed at.
    std::deque<Plan> retrials;
    bool left_range = false;
};

/// Starts the program, gets from one game to the next, and writes each into the record.
class Runner {
  public:
    Runner(Table& table, Record& record);

    bool find_game();
    bool calibrate();

    Round& play_round(Session& session, Plan plan);
    void play_one(Plan plan, std::uint32_t seed, bool quit);
    void play_all(std::deque<Plan> plans, bool quit = false);

    /// Counts a secret that no game showed, at every origin.
    void add_secret(long long secret);

    [[nodiscard]] const Seen& seen() const { return seen_; }
    [[nodiscard]] bool meets_aims() const { return !aims_stray_ && aims_met_ > 0; }
    [[nodiscard]] bool worn_out() const;

  private:
    bool enter(Session& session, const Plan& plan = {});

    /// Plays as many of the plans as one run will take, and then quits.
    void play_run(std::deque<Plan>& plans, std::uint32_t seed, bool quit);

    Table& table_;
    const HigherLowerGame& game_;
    Record& record_;
    Guesser guesser_;
    Navigator navigator_;
    bool replays_;
    Seen seen_;
    int aims_met_ = 0;  ///< In a row.
    bool aims_stray_ = false;
};

}  // namespace labgrade::games::higher_lower
