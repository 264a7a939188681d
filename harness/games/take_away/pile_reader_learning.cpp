// How the pile reader learns, from trial moves, what each number and drawing stands for.

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <map>

#include "games/dialogue/question.h"
#include "games/take_away/answering_move.h"
#include "games/take_away/pile_reader.h"

namespace labgrade::games::take_away {
namespace {

constexpr int kMovesToLearnFrom = 120;

/// Whether each trial's value is at most the one before, and some is less.
bool falls(const std::vector<long long>& values) {
    return values.size() >= 2 && std::ranges::is_sorted(values, std::greater{}) &&
           values.front() > values.back();
}

std::vector<long long> values_in(const Screen& screen, const std::string& slot) {
    std::vector<long long> values;
    for (const Mention& mention : screen.mentions) {
        if (mention.slot == slot) values.push_back(mention.value);
    }
    return values;
}

/// The move of a computer that takes all but one falls too, as the player takes more.
bool is_fall_between_drawings(const std::string& slot, const std::vector<Screen>& screens) {
    return std::ranges::all_of(screens, [&](const Screen& screen) {
        const std::vector<Drawing>& rows = screen.drawings;
        return rows.size() == 2 && rows[1].count == 1 &&
               std::ranges::any_of(screen.mentions,
                                   [&](const Mention& mention) {
                                       return mention.slot == slot &&
                                              mention.value == rows[0].count - 1 &&
                                              mention.order > rows[0].order;
                                   }) &&
               values_in(screen, slot).size() == 1;
    });
}

/// Whether it is the 17 of "How many (1-17)?" in every trial.
bool is_upper_limit(const std::string& slot, const std::vector<Screen>& screens, int fewest) {
    return std::ranges::all_of(screens, [&](const Screen& screen) {
        const auto found = std::ranges::find(screen.mentions, slot, &Mention::slot);
        return found != screen.mentions.end() && found != screen.mentions.begin() &&
               found[-1].sentence == found->sentence && found[-1].value == fewest &&
               found + 1 == screen.mentions.end();
    });
}

}  // namespace

void PileReader::learn_glyph(const std::vector<Trial>& trials) {
    for (const Trial& trial : trials) edges_.learn(trial.reply, *phrases_);
    std::map<std::string, std::vector<long long>> sizes;
    for (const Trial& trial : trials) {
        for (const auto& [glyph, size] :
             repeated_glyphs(edges_.set_off(trial.reply), game_->max_take + 1, *phrases_)) {
            sizes[glyph].push_back(size);
        }
    }
    int best = 0;
    for (const auto& [glyph, counts] : sizes) {
        const bool round = phrases_->lists("circles", glyph);
        const int merit =
            (falls(counts) ? 4 : 0) + (round ? 2 : 0) + (glyph == "(" && falls(counts) ? 1 : 0);
        if (merit > best) std::tie(best, glyph_) = std::pair(merit, glyph);
    }
}

bool PileReader::learn(const std::vector<Trial>& trials) {
    PileReader fresh(*game_, *phrases_);
    fresh.learn_glyph(trials);
    std::vector<Screen> screens;
    std::map<std::string, std::vector<long long>> firsts;
    std::vector<long long> drawn;
    for (const Trial& trial : trials) {
        const Screen& screen = screens.emplace_back(fresh.screen_of(trial.reply));
        std::set<std::string> seen;
        for (const Mention& mention : screen.mentions) {
            if (seen.insert(mention.slot).second) firsts[mention.slot].push_back(mention.value);
        }
        const auto large = std::ranges::find_if(
            screen.drawings, [&](auto& each) { return each.count > game_->max_take; });
        if (large != screen.drawings.end()) drawn.push_back(large->count);
    }
    // A percentage falls too, but is far larger than the drawing.
    const long long most =
        falls(drawn) ? 2 * std::max<long long>(drawn.front(), game_->pile) : LLONG_MAX;
    for (const auto& [slot, values] : firsts) {
        const bool fits = values.front() > game_->max_take && values.front() <= most &&
                          !is_fall_between_drawings(slot, screens);
        (falls(values) && fits ? fresh.pile_slots_ : fresh.other_slots_).insert(slot);
    }
    const auto answering = find_answering_move(trials, screens, *game_, *phrases_);
    if (answering) {
        fresh.other_slots_.erase(answering->pile);
        fresh.pile_slots_.insert(answering->pile);
    }
    if (fresh.pile_slots_.empty() && !falls(drawn)) return false;
    if (falls(drawn) && drawn.size() == screens.size()) {
        fresh.learn_surplus(screens, drawn);
        if (drawn.front() == game_->pile - trials.front().move) fresh.shortfall_ = fresh.surplus_;
        fresh.learn_second_showing(screens, drawn);
        for (const auto& [slot, values] : firsts) {
            if (is_upper_limit(slot, screens, game_->min_take) && fresh.pile_slots_.erase(slot) > 0)
                fresh.other_slots_.insert(slot);
        }
    }
    fresh.learn_other_drawings(screens);
    fresh.learn_reports(trials, screens);
    if (answering) fresh.report_slots_ = {answering->report};
    *this = std::move(fresh);
    return true;
}

bool PileReader::learn_unshown(const std::string& opening, const std::vector<Trial>& trials) {
    PileReader fresh(*game_, *phrases_);
    fresh.learn_glyph({{0, opening}});
    std::vector<Screen> screens;
    for (const Trial& trial : trials) {
        const Screen& screen = screens.emplace_back(fresh.screen_of(trial.reply));
        if (!screen.drawings.empty() || !differs_only_by_move(trial, trials.front())) return false;
        for (const Mention& mention : screen.mentions) {
            if (mention.value > game_->max_take) return false;
            fresh.other_slots_.insert(mention.slot);
        }
    }
    fresh.learn_reports(trials, screens);
    if (fresh.report_slots_.empty()) return false;
    *this = std::move(fresh);
    return true;
}

void PileReader::learn_surplus(const std::vector<Screen>& screens,
                               const std::vector<long long>& first_drawings) {
    std::set<long long> surpluses;
    for (size_t i = 0; i < screens.size(); ++i) {
        const auto count = std::ranges::find_if(
            screens[i].mentions, [&](auto& each) { return pile_slots_.contains(each.slot); });
        if (count == screens[i].mentions.end()) return;
        surpluses.insert(first_drawings[i] - count->value);
    }
    if (surpluses.size() == 1 && std::abs(*surpluses.begin()) == 1)
        surplus_ = static_cast<int>(*surpluses.begin());
}

void PileReader::learn_second_showing(const std::vector<Screen>& screens,
                                      const std::vector<long long>& first_drawings) {
    std::map<std::string, size_t> fits;
    for (size_t i = 0; i < screens.size(); ++i) {
        for (const Mention& mention : screens[i].mentions) {
            const long long taken = first_drawings[i] - surplus_ - mention.value;
            const bool is_drawn = std::ranges::any_of(screens[i].drawings, [&](auto& drawing) {
                return agrees(mention, drawing) && distance(drawing, mention) <= 1;
            });
            if (is_drawn && taken >= game_->min_take && taken <= game_->max_take &&
                ++fits[mention.slot] == screens.size()) {
                other_slots_.erase(mention.slot);
                pile_slots_.insert(mention.slot);
            }
        }
    }
}

void PileReader::learn_other_drawings(const std::vector<Screen>& screens) {
    std::map<std::string, std::vector<long long>> sizes;
    for (const Screen& screen : screens) {
        std::map<std::string, int> lasts;
        for (const Drawing& drawing : screen.drawings) lasts[drawing.slot] = drawing.count;
        for (const auto& [slot, count] : lasts) sizes[slot].push_back(count);
    }
    if (std::ranges::none_of(sizes, [](auto& entry) { return falls(entry.second); })) return;
    for (const auto& [slot, counts] : sizes) {
        if (counts.size() == screens.size() && std::ranges::is_sorted(counts) && !slot.empty() &&
            !pile_slots_.contains(slot + "0"))
            other_drawing_slots_.insert(slot);
    }
}

void PileReader::learn_reports(const std::vector<Trial>& trials,
                               const std::vector<Screen>& screens) {
    // The likeliest slots say what the pile really fell by, or else name the computer.
    std::map<int, std::set<std::string>> by_merit;
    const std::vector<Display> displays = read(trials.front().reply, {}).displays;
    const bool is_mirrored = std::ranges::all_of(trials, [&](const Trial& trial) {
        const std::vector<Display> shown = PileReader(*this).read(trial.reply, {}).displays;
        return shown.size() >= 2 && shown.front().value() == game_->pile - trial.move &&
               shown.back().value() == game_->pile - 2 * trial.move;
    });
    for (const Mention& mention : screens.front().mentions) {
        if (!other_slots_.contains(mention.slot)) continue;
        bool echoes = !is_mirrored;  // The computer may have taken the same by chance.
        bool steady = true;          // The same game gives the same move, whatever the player took.
        const long long last = std::abs(values_in(screens.front(), mention.slot).back());
        for (size_t i = 0; i < trials.size(); ++i) {
            const std::vector<long long> values = values_in(screens[i], mention.slot);
            echoes = echoes && !values.empty() && values.front() == trials[i].move;
            steady = steady && (values.empty() || std::abs(values.back()) == last);
        }
        const std::string words =
            text::shape(phrases_->with_number_words(text::tokenize(mention.sentence)));
        if (echoes) echo_slots_.insert(mention.slot);
        if (read_prompt(mention.sentence) == read_prompt(trials.front().reply))
            prompt_slots_.insert(mention.slot);
        if (prompt_slots_.contains(mention.slot) || !steady || last > 2LL * game_->max_take)
            continue;
        const bool true_move = displays.size() >= 2 && last != 0 &&
                               last == displays.front().value() - displays.back().value();
        const bool named =
            last != 0 && (phrases_->has("computer", words) || phrases_->has("speaker", words));
        by_merit[(true_move ? 2 : 0) + (named ? 1 : 0)].insert(mention.slot);
    }
    if (!by_merit.empty()) report_slots_ = by_merit.rbegin()->second;
}

void PileReader::learn_refusal(const std::string& reply, int move) {
    for (const Mention& mention : screen_of(reply).mentions) {
        // One sentence may tell of either side's move, refused or not.
        const bool tells_move = mention.value == move && echo_slots_.contains(mention.slot);
        if (pile_slots_.contains(mention.slot) || tells_move) continue;
        report_slots_.erase(mention.slot);
        prompt_slots_.insert(mention.slot);
        other_slots_.insert(mention.slot);
    }
}

void PileReader::confirm_move(const std::string& reply, int taken) {
    std::map<std::string, long long> last_values;
    for (const Mention& mention : screen_of(reply).mentions) {
        if (!pile_slots_.contains(mention.slot) && !prompt_slots_.contains(mention.slot))
            last_values[mention.slot] = std::abs(mention.value);
    }
    ++confirmed_moves_;
    std::set<std::string> always;
    for (const auto& [slot, value] : last_values) {
        if ((agreements_[slot] += value == taken ? 1 : 0) == confirmed_moves_) always.insert(slot);
    }
    if (confirmed_moves_ == 1) unchanging_ = last_values;
    std::erase_if(unchanging_, [&](const auto& entry) {
        return !last_values.contains(entry.first) || last_values[entry.first] != entry.second;
    });
    if (confirmed_moves_ < 3) return;
    // The 5 of "1-5" may have been the first move by chance, beside a report whose words vary.
    for (const auto& [slot, value] : unchanging_) {
        if (!always.contains(slot)) report_slots_.erase(slot);
    }
    if (always.empty()) return;
    std::set<std::string> both;
    std::ranges::set_intersection(always, report_slots_, std::inserter(both, both.end()));
    report_slots_ = both.empty() ? always : both;
}

void PileReader::note_move(const std::string& reply, int taken) {
    if (track_record_.moves_noted() < kMovesToLearnFrom)
        track_record_.note(screen_of(reply), taken);
}

}  // namespace labgrade::games::take_away
