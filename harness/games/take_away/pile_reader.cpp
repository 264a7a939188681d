#include "games/take_away/pile_reader.h"

#include <algorithm>
#include <cstdlib>

namespace labgrade::games::take_away {
namespace {

constexpr int kNearLines = 2;

/// A row with words, such as "I take ooo", is no part of a pile that is counted without it.
void leave_out_move(Drawing& drawing, const Screen& screen,
                    const std::set<std::string>& pile_slots) {
    const auto is_counted = [&](int count) {
        return std::ranges::any_of(screen.mentions, [&](const Mention& mention) {
            return mention.value == count && distance(drawing, mention) <= 1 &&
                   pile_slots.contains(mention.slot) &&
                   std::ranges::none_of(screen.drawings, [&](const Drawing& other) {
                       return &other != &drawing && other.count == count &&
                              distance(other, mention) <= 1;
                   });
        });
    };
    const int rest = drawing.count - drawing.first_row;
    if (rest == 0 || drawing.slot.empty() || is_counted(drawing.count) || !is_counted(rest)) return;
    drawing.count = rest;
    drawing.slot.clear();
    ++drawing.first_line;
}

}  // namespace

Screen PileReader::screen_of(const std::string& reply) const {
    return read_screen(glyph_ == "o" ? edges_.set_off(reply) : reply, glyph_, *phrases_);
}

bool PileReader::agrees(const Mention& mention, const Drawing& drawing) const {
    return mention.value == drawing.count || mention.value + surplus_ == drawing.count;
}

void PileReader::read_other_number(const Mention& mention, Reading& reading) const {
    reading.other_numbers.push_back(mention.value);
    const int trust = track_record_.trust(mention.slot);
    const int rival = reading.report ? track_record_.trust(reading.report->slot) : 0;
    const bool is_likely =
        report_slots_.contains(mention.slot) && !track_record_.is_discredited(mention.slot);
    if (trust < rival || (trust == 0 && !is_likely)) return;
    // Of "Player 2 takes 2", the last number is the move.
    const bool later =
        !reading.report || trust > rival || reading.report->sentence == mention.sentence ||
        reading.report->slot.starts_with(mention.slot.substr(0, mention.slot.rfind(' ')));
    std::optional<Mention>& report = later ? reading.report : reading.last_report;
    report = mention;
    report->value = std::abs(mention.value);  // "Computer: -3"
}

bool PileReader::shows_pile(const Drawing& drawing, const Screen& screen) const {
    const bool is_counted = std::ranges::any_of(screen.mentions, [&](const Mention& mention) {
        return pile_slots_.contains(mention.slot) && agrees(mention, drawing) &&
               distance(drawing, mention) <= 1;
    });
    // A banner may be made of the same letter.
    if (other_drawing_slots_.contains(drawing.slot) ||
        (drawing.count > 3 * game_->pile && !is_counted))
        return false;
    if (drawing.count > game_->max_take + 1 || drawing_slots_.contains(drawing.slot) || is_counted)
        return true;
    // The last penny is often worded in a way of its own.
    const auto own_line = [&](const Mention& mention) { return distance(drawing, mention) == 0; };
    return std::ranges::none_of(screen.mentions,
                                [&](const Mention& mention) {
                                    return own_line(mention) && other_slots_.contains(mention.slot);
                                }) &&
           (drawing.count == 1 || std::ranges::any_of(screen.mentions, [&](const Mention& mention) {
                return own_line(mention) && mention.value == drawing.count;
            }));
}

const Mention* PileReader::count_beside(const Drawing& drawing, const Screen& screen,
                                        const std::set<const Mention*>& taken) const {
    const Mention* best = nullptr;
    int best_merit = 0;
    for (const Mention& mention : screen.mentions) {
        const int lines = distance(drawing, mention);
        if (lines > kNearLines || taken.contains(&mention)) continue;
        const bool is_pile = pile_slots_.contains(mention.slot);
        const bool fits = agrees(mention, drawing);
        if (!is_pile &&
            (!fits || (other_slots_.contains(mention.slot) && drawing.count < game_->pile)))
            continue;
        const auto has_better_claim = [&](const Drawing& rival) {
            return agrees(mention, rival) && distance(rival, mention) <= lines;
        };
        if (!fits && std::ranges::any_of(screen.drawings, has_better_claim)) continue;
        const int merit =
            (is_pile && lines == 0 ? 40 : 0) + (fits ? 20 : 0) + (is_pile ? 8 : 4) - lines;
        if (merit > best_merit) std::tie(best_merit, best) = std::pair(merit, &mention);
    }
    return best;
}

std::string PileReader::after_last_news(const std::string& reply) const {
    const text::Strings lines = text::split(reply, '\n');
    const auto is_news = [&](const std::string& line) {
        const Screen screen = screen_of(line);
        return std::ranges::any_of(screen.mentions, [&](const Mention& mention) {
            return pile_slots_.contains(mention.slot) || report_slots_.contains(mention.slot) ||
                   (mention.value == game_->pile && !screen.drawings.empty());
        });
    };
    return text::join({std::find_if(lines.rbegin(), lines.rend(), is_news).base(), lines.end()},
                      "\n");
}

Reading PileReader::read(const std::string& reply, std::optional<int> move) {
    Screen screen = screen_of(reply);
    for (Drawing& drawing : screen.drawings) leave_out_move(drawing, screen, pile_slots_);
    Reading reading;
    std::set<const Mention*> taken;
    for (const Drawing& drawing : screen.drawings) {
        if (!shows_pile(drawing, screen)) {
            reading.other_numbers.push_back(drawing.count);
            continue;
        }
        Display display{{}, drawing.count, drawing.order};
        const bool large = drawing.count > game_->max_take + 1;
        if (large) drawing_slots_.insert(drawing.slot);
        if (const Mention* count = count_beside(drawing, screen, taken)) {
            taken.insert(count);
            if (shortfall_ == 0) display.number = count->value;
            if (large && drawing.count < game_->pile) pile_slots_.insert(count->slot);
            display.is_familiar = large || pile_slots_.contains(count->slot);
        }
        reading.displays.push_back(display);
    }
    std::set<std::string> echoed;
    for (const Mention& mention : screen.mentions) {
        if (taken.contains(&mention) || prompt_slots_.contains(mention.slot)) continue;
        if (pile_slots_.contains(mention.slot)) {
            reading.displays.push_back({mention.value + shortfall_, {}, mention.order});
        } else if (!echo_slots_.contains(mention.slot) || mention.value != move ||
                   !echoed.insert(mention.slot).second) {
            read_other_number(mention, reading);
        }
    }
    std::ranges::sort(reading.displays, {}, &Display::order);
    return reading;
}

}  // namespace labgrade::games::take_away
