// What one clause says of a guess. "Higher" alone is ambiguous, so the subject has to be found.

#include <algorithm>

#include "games/higher_lower/hints.h"

namespace labgrade::games::higher_lower {
namespace {

using text::PhraseBook;
using Place = PhraseBook::Place;

enum class Subject { Unstated, Guess, Secret, PerhapsSecret };

/// The subject or advice that stands nearest before the comparison.
Subject subject_before(std::string_view words, const PhraseBook& phrases) {
    Subject nearest = Subject::Unstated;
    std::optional<Place> place;
    for (const auto& [set, subject] : {std::pair{"the_guess", Subject::Guess},
                                       {"the_secret", Subject::Secret},
                                       {"perhaps_the_secret", Subject::PerhapsSecret},
                                       {"advice", Subject::Secret}}) {
        const auto found = phrases.last(set, words);
        if (!found) continue;
        // "My number is" and "your number is" are not made doubtful by their "number is".
        const bool overlaps =
            place && found->begin < place->end && subject == Subject::PerhapsSecret;
        const bool is_longer = place && found->end == place->end && found->begin < place->begin;
        if (!place || ((found->end > place->end || is_longer) && !overlaps)) {
            place = found;
            nearest = subject;
        }
    }
    if (nearest == Subject::Guess && phrases.has("wishes", words)) return Subject::Secret;
    return nearest;
}

/// Whether the words before a comparison name the guess and say nothing else of it.
bool only_names_guess(std::string_view words, const PhraseBook& phrases) {
    if (phrases.has("either_number", words) && !phrases.has("yours", words)) return false;
    const std::string rest = phrases.without("the_guess", std::string(words));
    return std::ranges::all_of(text::split(text::trim(rest), ' '), [&](const std::string& word) {
        return word.empty() || word == "#" || phrases.lists("plain_hint", word);
    });
}

/// In "higher than my number", the subject is the other one of the two.
Subject subject_from_object(std::string_view words, const PhraseBook& phrases) {
    const auto than = phrases.first("than", words);
    if (than) words.remove_prefix(than->end);
    // The article is often left out: "smaller than answer".
    if (phrases.has("the_secret", " " + phrases.written("article").front() + std::string(words)))
        return than ? Subject::Guess : Subject::Unstated;
    if (!than) return Subject::Unstated;
    return phrases.has("the_guess", words) || words.starts_with(" # ") ||
                   phrases.lists("yours", text::trim(words))
               ? Subject::Secret
               : Subject::Unstated;
}

bool starts_with_any(std::string_view words, std::initializer_list<const char*> sets,
                     const PhraseBook& phrases) {
    return std::ranges::any_of(sets, [&](const char* set) { return phrases.starts(set, words); });
}

/// Whether the words are just "above the secret number" or the like, which only a guess can be.
bool places_beside_secret(const std::string& words, const PhraseBook& phrases) {
    return starts_with_any(words, {"on_screen", "side_of_guess"}, phrases) &&
           phrases.lists("the_secret",
                         text::trim(phrases.without("article", words.substr(words.find(' ', 1)))));
}

/// As in "do not pick a" and "try not to go".
bool advises_against(std::string_view words, const PhraseBook& phrases) {
    const auto advice = phrases.last("advice", words);
    if (!advice) return false;
    const auto negation = phrases.last("negation", words.substr(0, advice->begin + 1));
    if (!negation || phrases.starts("no", words.substr(negation->begin))) return false;
    const std::string_view between = words.substr(negation->end, advice->begin - negation->end);
    return between.empty() || phrases.lists("label_joint", text::trim(between));
}

std::string without_idioms(std::string clause, const PhraseBook& phrases) {
    while (const auto idiom = phrases.first("not_a_direction", clause)) {
        // "One more big" is a way to say "a bigger one".
        if (starts_with_any(clause.substr(idiom->end), {"big", "small"}, phrases)) break;
        clause.erase(idiom->begin, idiom->end - idiom->begin);
    }
    // In "too much bigger", "too much" only says how far.
    const auto degree = phrases.first("degree", clause);
    if (degree &&
        starts_with_any(clause.substr(degree->end), {"bigger", "smaller", "big", "small"}, phrases))
        clause.erase(degree->begin, degree->end - degree->begin);
    return clause;
}

/// "Higher by a small amount" and "it was lower so go higher" point by their first comparison.
std::string without_afterthought(const std::string& clause, const PhraseBook& phrases) {
    const auto joint = phrases.last("afterthought", clause);
    if (!joint || joint->end + 1 == clause.size()) return clause;
    const std::string start = clause.substr(0, joint->begin + 1);
    return phrases.has("bigger", start) || phrases.has("smaller", start) ? start : clause;
}

}  // namespace

Said read_hint_clause(const std::string& whole_clause, const PhraseBook& phrases) {
    const std::string clause = without_afterthought(without_idioms(whole_clause, phrases), phrases);
    const auto big = phrases.first("big", clause);
    const auto small = phrases.first("small", clause);
    auto bigger = phrases.first("bigger", clause);
    const auto smaller = phrases.first("smaller", clause);
    if (bigger && smaller && bigger->begin == smaller->begin) bigger.reset();  // "More little"
    if (big && small) return {};
    const std::optional<Place> quality = big ? big : small;
    const std::optional<Place> comparison = bigger ? bigger : smaller;
    // "More big" compares, as "bigger" does.
    const bool compound = quality && comparison && comparison->end == quality->begin;
    const bool plain = quality && !compound;
    if (!plain && (bigger.has_value() == smaller.has_value() || phrases.has("distance", clause)))
        return {};

    const Place place = quality.value_or(comparison.value_or(Place{}));
    const bool points_up =
        compound ? big.has_value() == bigger.has_value() : (plain ? big : bigger).has_value();
    const std::string_view before = std::string_view(clause).substr(0, place.begin + 1);
    const std::string_view after = std::string_view(clause).substr(place.end);
    const Miss if_of_guess = points_up ? Miss::High : Miss::Low;
    if (plain && phrases.has("enough", after)) return {opposite(if_of_guess), true};
    // "Too higher" is meant for "too high".
    if (!plain && phrases.lists("too_far", text::trim(before))) return {if_of_guess, false};
    if (!plain && advises_against(before, phrases)) return {if_of_guess, false};
    // "No" by itself only says that the guess was wrong.
    const auto negation = phrases.last("negation", before);
    if (negation && before.substr(negation->begin, 4) != " no " &&
        negation->end + 8 > before.size()) {
        // "My number is not that small"
        if (!plain || !before.ends_with(" that ")) return {};
        return {if_of_guess, phrases.has("the_secret", before)};
    }
    Subject subject = subject_before(before, phrases);
    if (plain) {
        // "My number is too high than your guess"
        if ((subject == Subject::Secret && phrases.has("the_secret", before)) ||
            (subject == Subject::PerhapsSecret && phrases.starts("than", after) &&
             phrases.has("the_guess", phrases.without("pointers", std::string(after))) &&
             !phrases.has("the_secret", after)))
            return {opposite(if_of_guess), false};
        // "Go a bit low" is advice, but "guess a bit low" may as well be a report.
        if (subject == Subject::Secret && phrases.has("slightly", before) &&
            !phrases.has("too_far", clause)) {
            if (phrases.has("urges", before)) return {opposite(if_of_guess), false};
            if (starts_with_any(before, {"asks_guess"}, phrases)) return {if_of_guess, false};
        }
        // "Please small a little" is advice, where "small by a little" is a report.
        const bool is_asked = phrases.lists("please", text::trim(before));
        if ((is_asked || before == " ") && phrases.has("slightly", after) &&
            !phrases.has("afterthought", after) && !phrases.has("too_far", clause))
            return {is_asked ? opposite(if_of_guess) : if_of_guess, false};
        if (phrases.has("too", clause) || subject == Subject::Guess) return {if_of_guess, true};
        // "Aim high" is advice, but "you aim high" reports on the guess.
        const bool reports =
            starts_with_any(before, {"addressee"}, phrases) && std::ranges::count(before, ' ') == 3;
        const bool warns =
            negation && before.substr(negation->begin, 4) != " no ";  // "Don't guess so low"
        if (subject == Subject::Secret)
            return {reports || warns ? if_of_guess : opposite(if_of_guess)};
        return {if_of_guess, before == " " && after == " "};
    }
    // In "your guess is lower than the one that I chose", "that" is not the guess.
    const bool is_yours = subject == Subject::Guess && phrases.has("yours", before);
    const Subject by_object = subject_from_object(
        is_yours ? phrases.without("pointers", std::string(after)) : std::string(after), phrases);
    // "You are more than 50 out" compares the guess with nothing.
    if (subject == Subject::Guess && by_object == Subject::Secret &&
        !phrases.has("the_guess", after) && !phrases.has("perhaps_the_secret", before))
        return {if_of_guess, false};
    // In "your number is above the guess", the author's name for the secret is "the guess".
    if (is_yours && by_object == Subject::Secret && phrases.has("the_guess", after) &&
        !phrases.has("yours", after) && !phrases.has("addressee", after))
        return {if_of_guess, false};
    if (by_object != Subject::Unstated)
        return {by_object == Subject::Guess ? if_of_guess : opposite(if_of_guess), true};
    if (subject != Subject::Secret && places_beside_secret(clause.substr(place.begin), phrases))
        return {if_of_guess, true};
    const bool has_object = phrases.has("than", after);
    // "That is smaller" may be said of either number.
    if (subject == Subject::Guess)
        return {if_of_guess, only_names_guess(before, phrases) &&
                                 (has_object || !phrases.has("pointers", before))};
    if ((before == " # " && has_object) ||
        (before == " " && after == " " && phrases.has("side_of_guess", clause)))
        return {if_of_guess, false};
    // "Lower the number" and "higher, please" are advice.
    const bool commands = starts_with_any(clause.substr(place.begin), {"commands"}, phrases);
    if (commands && starts_with_any(after, {"article"}, phrases))
        return {opposite(if_of_guess), false};
    if (!has_object && (phrases.has("please", clause) ||
                        (commands && starts_with_any(after, {"the_guess"}, phrases))))
        return {opposite(if_of_guess), true};
    // In "below the code", the object has a name of the student's own, which must be the secret's.
    const auto object = phrases.first("article", after);
    if (object && !phrases.has("the_secret", before) && (object->begin == 0 || has_object) &&
        (subject != Subject::Secret || phrases.has("perhaps_the_secret", after)))
        return {if_of_guess, false};
    return {opposite(if_of_guess),
            subject == Subject::Secret && (!object || phrases.has("the_secret", before))};
}

}  // namespace labgrade::games::higher_lower
