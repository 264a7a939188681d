#include "games/take_away/track_record.h"

#include <algorithm>
#include <cstdlib>

namespace labgrade::games::take_away {
namespace {

constexpr int kMovesToTrust = 3;
constexpr int kMovesToSettle = 6;

/// Whose move ends a list of the moves so far depends on who started.
bool is_list(std::string_view slot) { return slot.substr(0, slot.rfind(' ')).ends_with("# #"); }

}  // namespace

void TrackRecord::note(const Screen& screen, int taken) {
    // One sentence may tell of both sides' moves, and the computer's comes last.
    std::map<std::string, long long> last_values;
    for (const Mention& mention : screen.mentions)
        last_values[mention.slot] = std::abs(mention.value);
    const bool was_trusted = std::ranges::any_of(last_values, [&](const auto& each) {
        return each.second == taken && trust(each.first) > 0;
    });
    for (const auto& [slot, value] : last_values) {
        Entry& entry = slots_[slot];
        entry.was_wrong = entry.was_wrong || value != taken;
        entry.was_outdone = entry.was_outdone || (was_trusted && (value != taken || is_list(slot)));
        ++entry.right;
        entry.moves.insert(taken);
    }
    trusted_in_a_row_ = was_trusted ? trusted_in_a_row_ + 1 : 0;
    ++moves_noted_;
}

int TrackRecord::trust(const std::string& slot) const {
    const auto found = slots_.find(slot);
    if (found == slots_.end() || is_list(slot)) return 0;
    const Entry& entry = found->second;
    return !entry.was_wrong && entry.right >= kMovesToTrust && entry.moves.size() > 1 ? entry.right
                                                                                      : 0;
}

bool TrackRecord::is_discredited(const std::string& slot) const {
    const auto found = slots_.find(slot);
    return found != slots_.end() && found->second.was_outdone;
}

bool TrackRecord::is_settled() const { return trusted_in_a_row_ >= kMovesToSettle; }

}  // namespace labgrade::games::take_away
