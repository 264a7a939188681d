// The choice of each guess.

#include <algorithm>

#include "games/higher_lower/guesser.h"

namespace labgrade::games::higher_lower {

std::vector<long long> near_misses(long long secret, int count, const HigherLowerGame& game) {
    std::vector<long long> misses;
    for (long long distance = 1; distance <= count; ++distance) {
        for (const long long value : {secret - distance, secret + distance}) {
            if (value >= game.min && value <= game.max && std::ssize(misses) < count)
                misses.push_back(value);
        }
    }
    std::ranges::reverse(misses);
    return misses;
}

std::vector<Plan> narrow_losses(long long secret, const HigherLowerGame& game) {
    std::vector<Plan> plans;
    for (const bool ends_high : {false, true}) {
        std::vector<long long> misses = near_misses(secret, game.guesses, game);
        std::stable_partition(misses.begin(), misses.end(),
                              [&](long long miss) { return (miss < secret) == ends_high; });
        plans.push_back({.win_on = game.guesses + 1, .opening = misses});
    }
    return plans;
}

Plan wide_loss(const HigherLowerGame& game) {
    Plan plan{.win_on = game.guesses + 1};
    for (int i = 0; i < game.guesses; ++i)
        plan.opening.push_back(i % 2 == 0 ? game.min + 1 + i / 2 : game.max - 1 - i / 2);
    return plan;
}

std::vector<Plan> far_misses(long long secret, const HigherLowerGame& game) {
    std::vector<long long> misses;
    for (const long long distance : {500, 300, 250, 200, 150, 100, 50, 40, 30, 25, 20, 15, 10}) {
        for (const long long value : {secret - distance, secret + distance}) {
            if (value >= game.min && value <= game.max) misses.push_back(value);
        }
    }
    std::vector<Plan> plans;
    const auto room = static_cast<size_t>(std::max(1, game.guesses - 1));
    for (size_t i = 0; i < misses.size(); ++i) {
        if (i % room == 0) plans.push_back({.win_on = game.guesses + 1});
        plans.back().opening.push_back(misses[i]);
    }
    // Left to halve, the last guess would fall between two even misses, on the secret.
    for (Plan& plan : plans) {
        if (secret < game.max && plan.opening.size() == room) plan.opening.push_back(secret + 1);
    }
    return plans;
}

std::vector<Plan> spread_guesses(long long end, const HigherLowerGame& game) {
    constexpr size_t kGames = 4;
    std::vector<Plan> plans(kGames, {.win_on = game.guesses + 1, .opening = {end}});
    const long long count = std::max(1, game.guesses - 2) * std::ssize(plans);
    for (long long i = 0; i < count; ++i) {
        plans[static_cast<size_t>(i) % kGames].opening.push_back(
            game.min + (game.max - game.min + 1LL) * (2 * i + 1) / (2 * count));
    }
    return plans;
}

long long next_guess(const Round& so_far, const Plan& plan, const HigherLowerGame& game) {
    const auto made = so_far.guesses.size();
    if (made < plan.opening.size()) return plan.opening[made];
    const auto tried = [&](long long value) {
        return std::ranges::count(so_far.guesses, value, &Guess::value) > 0;
    };
    /// The untried number in from..to that is nearest to `aim`.
    const auto nearest = [&](long long aim, long long from,
                             long long to) -> std::optional<long long> {
        for (long long distance = 0; distance <= static_cast<long long>(made) + 1; ++distance) {
            for (const long long value : {aim + distance, aim - distance}) {
                if (value >= from && value <= to && !tried(value)) return value;
            }
        }
        return std::nullopt;
    };
    const long long low = std::max<long long>(so_far.open.low + 1, game.min);
    const long long high = std::min<long long>(so_far.open.high - 1, game.max);
    const int turn = static_cast<int>(made) + 1;
    if (low == high && turn < plan.win_on) {
        if (const auto miss = nearest(low - 1, game.min, low - 1);
            miss && (turn % 2 == 0 || low > game.max - turn))
            return *miss;
        if (const auto miss = nearest(low + 1, low + 1, game.max)) return *miss;
        if (const auto miss = nearest(low - 1, game.min, low - 1)) return *miss;
    }
    long long aim = low + (high - low) / 2;
    // A crawl gives up when it is clear that there is no limit.
    if (plan.kind != Plan::Kind::Win && turn <= game.guesses + 2) {
        aim = plan.kind == Plan::Kind::CrawlUp ? low : high;
    }
    if (const auto guess = nearest(aim, low, high)) return *guess;
    // Nothing is left: the secret is outside the range, or a hint was false.
    if (high < game.min && !tried(game.min - 1)) return game.min - 1;
    if (low > game.max && !tried(game.max + 1LL)) return game.max + 1LL;
    return nearest(std::clamp<long long>(low, game.min, game.max), game.min, game.max)
        .value_or(game.min);
}

}  // namespace labgrade::games::higher_lower
