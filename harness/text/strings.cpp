#include "text/strings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <numeric>

namespace labgrade::text {
namespace {

size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i < row.size(); ++i) {
            const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view kBlank = " \t\r\n";
    const size_t first = text.find_first_not_of(kBlank);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kBlank) - first + 1);
}

std::string_view last_line(std::string_view text) {
    text = trim(text);
    return text.substr(text.rfind('\n') + 1);  // npos wraps to 0
}

std::string lower(std::string_view ascii) {
    std::string result(ascii);
    for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return result;
}

std::string upper(std::string_view ascii) {
    std::string result(ascii);
    for (char& c : result) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    return result;
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    while (!text.empty()) {
        const size_t end = std::min(text.find(separator), text.size());
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string result;
    for (size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) result += separator;
        result += parts[i];
    }
    return result;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool has(const Strings& list, std::string_view item) {
    return std::ranges::find(list, item) != list.end();
}

void add_new(Strings& list, const Strings& more) {
    for (const std::string& each : more) {
        if (!has(list, each)) list.push_back(each);
    }
}

std::string fill(std::string text, const Placeholders& values) {
    for (const auto& [name, value] : values) text = replace_all(text, "<" + name + ">", value);
    return text;
}

std::string shorten(std::string_view text, size_t most) {
    if (text.size() <= most) return std::string(text);
    while (most > 0 && (static_cast<unsigned char>(text[most]) & 0xC0U) == 0x80) --most;
    return std::string(text.substr(0, most)) + "...";
}

std::string listed(const Strings& items, std::string_view last_joint) {
    if (items.size() < 2) return join(items, "");
    return join({items.begin(), items.end() - 1}, ", ") + " " + std::string(last_joint) + " " +
           items.back();
}

std::string counted(long long count, std::string_view one, std::string_view many) {
    return std::to_string(count) + " " + std::string(count == 1 ? one : many);
}

int to_int(const std::string& digits) {
    return static_cast<int>(std::strtol(digits.c_str(), nullptr, 10));
}

std::string decimal(double value) {
    std::string digits = fmt::format("{:.2f}", value);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return digits == "-0" ? "0" : digits;
}

std::string nearest(std::string_view word, const Strings& choices) {
    const auto best = std::ranges::min_element(
        choices, {}, [&](const std::string& choice) { return edit_distance(word, choice); });
    return best == choices.end() ? "" : *best;
}

}  // namespace labgrade::text
