#include "games/higher_lower/player.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <set>

#include "games/higher_lower/runner.h"

namespace labgrade::games::higher_lower {
namespace {

constexpr long long kLargestRangeToCover = 128;
constexpr long long kSpreadOfLargeRange = 24;
constexpr int kRunsKeptInReserve = 12;
constexpr size_t kGamesInBothOrders = 5;
constexpr size_t kSteeringsToLeaveRange = 4;  ///< Both ends, and both ends of a range one larger.

/// Chooses which games to play.
class Player {
  public:
    explicit Player(Table& table)
        : table_(table),
          game_(std::get<HigherLowerGame>(table.spec.game)),
          size_(game_.max - game_.min + 1LL),
          record_(table.spec.phrases),
          runner_(table, record_),
          replays_(table.spec.plays("replay")) {}

    Record play() {
        const int runs = table_.runs_left;
        if (runner_.find_game() && runner_.calibrate()) {
            table_.runs_left = runs;  // A long search must not cost the games.
            play_known_secret();
            play_mixed_run();
            compare_runs();
            sweep();
            cross_examine();
            if (record_.hints.basis() == HintReader::Basis::OneSided) {
                play_in_both_orders();
                win_at_last_guess();
            }
        }
        // These met such a draw too, which is no fault of the replay.
        if (!record_.unplayed.empty())
            std::erase_if(record_.again, std::mem_fn(&Journey::was_asked_again));
        return std::move(record_);
    }

  private:
    /// With the secret of one seed known, that game can be won and lost in any way at all.
    void play_known_secret() {
        for (int attempt = 0; attempt < kRunsKeptInReserve && !runner_.worn_out(); ++attempt) {
            const std::uint32_t seed = table_.dice.seed();
            const size_t before = record_.rounds.size();
            runner_.play_one({}, seed, true);
            if (record_.rounds.size() == before) continue;
            auto secret = evident_secret(record_.rounds.back(), game_);
            if (!secret) continue;
            // Near an end, there is no room to miss by much on both sides.
            const long long room = std::min(*secret - game_.min, game_.max - *secret);
            if (room < size_ / 4 && attempt < kRunsKeptInReserve / 2) continue;
            secret = confirm_secret(*secret, seed);
            if (record_.rounds.back().guesses.size() > 1 && attempt < kRunsKeptInReserve / 2)
                continue;
            record_.repeatable = repeats_itself(table_, record_.rounds.back().scene);
            std::vector<long long> last_guess = near_misses(*secret, game_.guesses - 1, game_);
            // Its last guess is one that the hints have ruled out: a loss, whatever the ending
            // says.
            runner_.play_one({.win_on = game_.guesses + 1, .opening = last_guess}, seed, false);
            last_guess.push_back(*secret);
            for (const Plan& plan : narrow_losses(*secret, game_))
                runner_.play_one(plan, seed, true);
            runner_.play_one({.opening = last_guess}, seed, false);
            if (table_.spec.plays("reveal")) runner_.play_one(wide_loss(game_), seed, false);
            for (const Plan& plan : far_misses(*secret, game_)) runner_.play_one(plan, seed, false);
            return;
        }
    }

    /// Hints that are one or two out point to a neighbour of the secret.
    long long confirm_secret(long long likely, std::uint32_t seed) {
        constexpr int kNeighbours = 4;
        Plan plan{.opening = near_misses(likely, std::min(kNeighbours, game_.guesses - 3), game_)};
        plan.opening.push_back(likely);
        std::ranges::reverse(plan.opening);
        runner_.play_one(plan, seed, false);
        const Round& round = record_.rounds.back();
        const long long last = round.last().value;
        if (last == likely || round.guesses.size() > plan.opening.size()) return likely;
        runner_.play_one({.opening = {last}}, seed, false);
        return record_.rounds.back().guesses.size() == 1 ? last : likely;
    }

    void play_mixed_run() {
        const Plan win;
        const Plan up{.kind = Plan::Kind::CrawlUp};
        const Plan down{.kind = Plan::Kind::CrawlDown};
        const Plan narrow_loss{.win_on = game_.guesses + 3};
        // A count that is never reset shows only after a win: a loss leaves no next game to play.
        if (replays_) runner_.play_all({win, win}, true);
        // A loss that shows its secret is followed by a win, to see whether the secret is drawn
        // anew.
        const std::deque<Plan> lap{up,
                                   win,
                                   down,
                                   up,
                                   narrow_loss,
                                   win,
                                   win,
                                   narrow_loss,
                                   win,
                                   narrow_loss,
                                   {.win_on = game_.guesses},
                                   narrow_loss,
                                   win,
                                   {.win_on = game_.guesses - 1},
                                   {.win_on = game_.guesses - 2},
                                   down};
        runner_.play_all(lap, true);
        // A count that is never reset leaves too few guesses to find the second secret by halving.
        const Plan same_again{.tries_last_secret = true};
        // Halving often hits the secret before it is certain, so such losses take several tries.
        // A program that cannot go on after a loss must not use up the runs on them.
        for (size_t i = 0; replays_ && i < 2 * runs_to_prove_constant(game_) &&
                           !has_seen_renewals() && table_.runs_left > 3 * kRunsKeptInReserve;
             ++i)
            runner_.play_all({win, same_again, narrow_loss, win, narrow_loss, win, narrow_loss, win,
                              narrow_loss, win, narrow_loss, win});
    }

    /// Whether a new secret has come in every kind of sequel.
    [[nodiscard]] bool has_seen_renewals() const {
        std::set<Sequel> renewed;
        for (size_t i = 1; i < record_.rounds.size(); ++i) {
            const Round& before = record_.rounds[i - 1];
            const auto old_secret = evident_secret(before, game_);
            const auto secret = evident_secret(record_.rounds[i], game_);
            const int number = record_.rounds[i].number;
            if (number == 0 || !old_secret || !secret || secret == old_secret) continue;
            for (const Sequel kind : sequels(before.last().value == old_secret, number))
                renewed.insert(kind);
        }
        return renewed.size() == kSequels.size();
    }

    /// Plays first games until two have different secrets.
    void compare_runs() {
        for (int attempt = 0; attempt < 3 * kRunsKeptInReserve && !runner_.worn_out(); ++attempt) {
            std::set<long long> secrets;
            std::set<std::uint32_t> seeds;
            for (const Round& round : record_.rounds) {
                const auto secret = evident_secret(round, game_);
                if (round.number > 0 || !secret) continue;
                secrets.insert(*secret);
                seeds.insert(round.seed());
            }
            constant_ = secrets.size() == 1;
            if (secrets.size() > 1 || seeds.size() >= runs_to_prove_constant(game_)) return;
            find_secret(table_.dice.seed());
        }
    }

    /// Halving can run out of guesses with two numbers left, so those are tried in the same game.
    void find_secret(std::uint32_t seed) {
        const size_t before = record_.rounds.size();
        runner_.play_one({}, seed, false);
        if (record_.rounds.size() == before || !record_.repeatable) return;
        const Round& round = record_.rounds.back();
        const long long low = std::max<long long>(round.open.low + 1, game_.min);
        const long long high = std::min<long long>(round.open.high - 1, game_.max);
        if (!evident_secret(round, game_) && low + 1 == high)
            runner_.play_one({.opening = {low, high}}, seed, false);
    }

    void sweep() {
        std::deque<Plan> plans;
        const long long spread = size_ <= kLargestRangeToCover ? size_ : kSpreadOfLargeRange;
        for (const auto& [value, index] : steerings(size_, spread, table_.dice)) {
            plans.push_back({.steer = value});
            if (index) plans.back().aimed_secret = game_.min + *index;
        }
        // Halving reaches an end last, so the ends are also lost, and won at once. One comes twice
        // running.
        const Steer lowest = plans[0].steer;
        const Steer highest = plans[1].steer;
        // The first secret is often drawn by a line of its own.
        for (size_t i = 0; replays_ && i < kSteeringsToLeaveRange && table_.has_time(); ++i)
            runner_.play_one(plans[i], table_.dice.seed(), false);
        // So is the one after a loss.
        std::deque<Plan> after_losses;
        for (size_t i = 0; replays_ && i < kSteeringsToLeaveRange; ++i) {
            const Plan loss{.kind = Plan::Kind::CrawlUp, .steer = highest};
            after_losses.insert(after_losses.end(), {loss, plans[i]});
        }
        runner_.play_all(after_losses);
        plans.insert(plans.begin(), {{.kind = Plan::Kind::CrawlUp, .steer = highest},
                                     {.kind = Plan::Kind::CrawlDown, .steer = lowest},
                                     {.opening = {game_.min}, .steer = lowest},
                                     {.opening = {game_.max}, .steer = highest},
                                     {.opening = {game_.max - 1, game_.max}, .steer = highest},
                                     {.opening = {game_.min + 1, game_.min}, .steer = lowest}});
        runner_.play_all(plans);
        runner_.play_all(runner_.seen().retrials);
        record_.steerable = runner_.meets_aims();
        for (UnplayedGame& game : record_.unplayed) {
            if (!record_.steerable) game.secret.reset();
            if (game.secret) runner_.add_secret(*game.secret);
        }
        if (!table_.spec.plays("secret.range") || constant_) return;
        play_unsteered(spread);
        if (!replays_ || !record_.steerable || !has_ends()) return;
        seek_ends(Origin::Start);
        seek_ends(Origin::AfterLoss);
    }

    /// A generator that cannot be steered needs many games to show a secret out of range.
    void play_unsteered(long long spread) {
        const auto covered = [&] {
            return std::ssize(runner_.seen().secrets) >= std::min(size_, spread) && has_ends();
        };
        const long long enough = covered() ? 0 : games_to_prove_absence(game_) / 2;
        for (long long played = 0; played < games_to_prove_absence(game_); played += size_) {
            if (runner_.seen().left_range || (played >= enough && has_ends()) ||
                !hints_lead_to_wins())
                break;
            const long long first_game = replays_ ? 1 : 0;  // It proves nothing of later ones.
            runner_.play_all(std::deque<Plan>(
                static_cast<size_t>(first_game + std::min(size_, kLargestRangeToCover))));
            if (is_stuck_on_one_secret()) break;
        }
    }

    /// Where steering missed an end, only unsteered games can show that it never occurs.
    void seek_ends(Origin origin) {
        // A crawl sometimes wins, and the game after it then does not count.
        const long long most = games_to_prove_absence(game_) * 5 / 4;
        for (long long played = 0; played < most; played += size_) {
            if (!runner_.seen().secrets_at.contains(origin) ||
                has_ends(runner_.seen().secrets_at.at(origin)) || runner_.seen().left_range ||
                !hints_lead_to_wins())
                return;
            const auto before = std::ssize(record_.rounds);
            std::deque<Plan> pairs;
            for (long long i = 0; i < size_ && table_.has_time(); ++i) {
                if (origin == Origin::Start) {
                    runner_.play_one({}, table_.dice.seed(), false);
                } else {
                    pairs.insert(pairs.end(), {{.kind = Plan::Kind::CrawlUp}, {}});
                }
            }
            runner_.play_all(pairs);
            // Where later games have too few guesses for a full loss, the proof is out of reach.
            if (2 * std::ranges::count(record_.rounds.begin() + before, record_.rounds.end(),
                                       origin, &Round::origin) <
                size_)
                return;
        }
    }

    /// Hints that lead out of the range may be true of a bad secret, or be false when the guess is
    /// far off. Guesses all over the range, in the very same game, tell which.
    void cross_examine() {
        const auto outside = std::ranges::find_if(record_.rounds, [&](const Round& round) {
            return round.open.high <= game_.min || round.open.low >= game_.max;
        });
        if (outside == record_.rounds.end() || !record_.repeatable || runner_.worn_out()) return;
        const long long end = outside->open.high <= game_.min ? game_.min : game_.max;
        const int number = outside->number;
        const Origin origin = outside->origin;
        const auto start = Session::Mark::at(*outside->scene.transcript, outside->scene.first);
        for (const Plan& plan : spread_guesses(end, game_)) {
            Session session(table_);
            session.restore(start);
            Round& round = runner_.play_round(session, plan);
            round.number = number;
            round.origin = origin;
            round.steered = true;  // It is no new draw.
        }
    }

    /// Hints that are all alike may be true of a bad secret, or may all be about the first guess.
    void play_in_both_orders() {
        for (size_t i = 0; i < kGamesInBothOrders && !runner_.worn_out(); ++i) {
            const std::uint32_t seed = table_.dice.seed();
            runner_.play_one({.opening = {game_.min, game_.max}}, seed, false);
            runner_.play_one({.opening = {game_.max, game_.min}}, seed, false);
        }
    }

    /// Hints that are all alike lead to no win, but a steered secret may have been hit.
    void win_at_last_guess() {
        const auto hit = std::ranges::find_if(record_.rounds, [&](const Round& round) {
            return round.number == 0 && round.steered && round.guesses.size() == 1 &&
                   round.stop == Round::Stop::Over;
        });
        if (hit == record_.rounds.end() || !record_.repeatable) return;
        const long long secret = hit->last().value;
        Plan plan{.opening = near_misses(secret, game_.guesses - 1, game_),
                  .steer = hit->scene.transcript->recording.steer};
        plan.opening.push_back(secret);
        runner_.play_one(plan, hit->seed(), false);
    }

    /// More games with a secret that is drawn once per run would show nothing new.
    [[nodiscard]] bool is_stuck_on_one_secret() const {
        const auto enough = 2 * static_cast<long>(runs_to_prove_constant(game_));
        if (record_.rounds.empty() || record_.rounds.back().number < enough) return false;
        const auto secret = evident_secret(record_.rounds.back(), game_);
        return secret &&
               std::all_of(record_.rounds.end() - enough, record_.rounds.end(),
                           [&](auto& each) { return evident_secret(each, game_) == secret; });
    }

    [[nodiscard]] bool has_ends(const std::set<long long>& secrets) const {
        return secrets.contains(game_.min) && secrets.contains(game_.max);
    }

    [[nodiscard]] bool has_ends() const {
        const auto later = runner_.seen().secrets_at.find(Origin::AfterWin);
        return has_ends(later == runner_.seen().secrets_at.end() ? runner_.seen().secrets
                                                                 : later->second);
    }

    [[nodiscard]] bool hints_lead_to_wins() const {
        const auto contradictory = std::ranges::count_if(record_.rounds, [](const Round& round) {
            return round.open.low + 1 >= round.open.high;
        });
        return record_.hints.basis() != HintReader::Basis::Nothing && contradictory == 0;
    }

    Table& table_;
    const HigherLowerGame& game_;
    long long size_;
    Record record_;
    Runner runner_;
    bool replays_;
    bool constant_ = false;
};

}  // namespace

Record play(Table& table) { return Player(table).play(); }

}  // namespace labgrade::games::higher_lower
