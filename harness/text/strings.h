#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace labgrade::text {

using Strings = std::vector<std::string>;

/// What each `<name>` stands for.
using Placeholders = std::map<std::string, std::string>;

std::string_view trim(std::string_view text);

/// The last line that is not blank.
std::string_view last_line(std::string_view text);

std::string lower(std::string_view ascii);
std::string upper(std::string_view ascii);
Strings split(std::string_view text, char separator);
std::string join(const Strings& parts, std::string_view separator);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
bool contains(std::string_view text, std::string_view part);
bool has(const Strings& list, std::string_view item);

/// Appends each item that the list does not yet have.
void add_new(Strings& list, const Strings& more);

/// Replaces the placeholders that it knows, and leaves the rest.
std::string fill(std::string text, const Placeholders& values);

/// At most `most` bytes of UTF-8, cut between characters, with "..." where it was cut.
std::string shorten(std::string_view text, size_t most);

/// "a", "a and b", "a, b and c".
std::string listed(const Strings& items, std::string_view last_joint = "and");

/// "1 guess", "2 guesses".
std::string counted(long long count, std::string_view one, std::string_view many);

/// The whole number that the text starts with, or 0.
int to_int(const std::string& digits);

/// At most two decimals, and none that are zero.
std::string decimal(double value);

/// The choice that is the fewest edits away, or "" when there is no choice.
std::string nearest(std::string_view word, const Strings& choices);

}  // namespace labgrade::text
