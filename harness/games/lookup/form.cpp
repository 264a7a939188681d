#include "games/lookup/form.h"

#include <algorithm>

namespace labgrade::games::lookup {

void Form::heed_limits(const std::string& request, const text::PhraseBook& phrases) {
    if (!has_size_first()) return;
    for (const text::Tokens& line : text::tokenize_lines(request)) heed_stated_limit(line, phrases);
    const text::Tokens line = text::tokenize(text::last_line(request));
    const std::vector<long long> values = text::numbers(line);
    if (values.empty() || values.size() > 2) return;
    const std::string words = text::shape(line);
    const auto first = static_cast<size_t>(std::abs(values.front()));
    const auto last = static_cast<size_t>(std::abs(values.back()));
    const size_t margin = phrases.has("than", words) && !phrases.has("negation", words) ? 1 : 0;
    const bool is_floor = phrases.has("at_least", words) && !phrases.has("negation", words);
    if (first < last || is_floor) fewest = std::clamp<size_t>(first + margin, 1, most / 2);
    if ((first < last || !is_floor) && last > fewest + 2) most = last - margin;
}

void Form::heed_stated_limit(const text::Tokens& line, const text::PhraseBook& phrases) {
    constexpr long long kHighestFloor = 20;
    const std::vector<long long> values = text::numbers(line);
    const std::string words = text::shape(line);
    if (values.size() != 1 || values.front() < 2) return;
    const auto limit = static_cast<size_t>(values.front());
    if (phrases.has("at_most", words)) {
        if (limit > fewest + 2) most = std::min(most, limit);
    } else if (phrases.has("at_least", words) && !phrases.has("than", words) &&
               values.front() <= kHighestFloor && limit < most) {
        fewest = limit;  // "More than 10" may as well be what is wrong with a size.
    }
}

std::vector<size_t> Form::sizes_near(const std::vector<size_t>& wanted) const {
    if (kind == Kind::FixedSize) return {size};
    std::vector<size_t> sizes;
    for (const size_t each : wanted) {
        const size_t allowed = std::clamp(each, fewest, most);
        if (std::ranges::count(sizes, allowed) == 0) sizes.push_back(allowed);
    }
    return sizes;
}

text::Strings Form::lines_for(const std::vector<int>& values) const {
    const char* more = stop == "0" ? "1" : "y";
    if (stop == "y") more = "n";
    text::Strings lines;
    for (const int value : values) {
        if (kind == Kind::AskEachTime && !lines.empty()) lines.emplace_back(more);
        lines.push_back(std::to_string(value));
    }
    if (kind == Kind::SizeThenLine || kind == Kind::OneLine)
        lines = {text::join(lines, stop == "," ? "," : " ")};
    if (has_size_first())
        lines.insert(lines.begin(), std::to_string(values.size() - (reads_one_more ? 1 : 0)));
    if (kind == Kind::Sentinel || kind == Kind::AskEachTime) lines.push_back(stop);
    return lines;
}

std::vector<int> sorted_values(size_t size) {
    const size_t least = size <= kMostMarks ? 24 : 112;
    const bool is_tight = size > 10 && size <= kMostMarks;
    std::vector<int> values;
    for (size_t i = 0; i < size; ++i)
        values.push_back(static_cast<int>(least + (is_tight ? i * 3 + i % 2 : i * 7 + i % 3)));
    return values;
}

}  // namespace labgrade::games::lookup
