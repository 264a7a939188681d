#include "games/take_away/starter.h"

#include <algorithm>

#include "games/dialogue/keywords.h"
#include "games/take_away/attempt.h"
#include "games/take_away/start_question.h"
#include "text/search.h"

namespace labgrade::games::take_away {
namespace {

/// A key may stand in the question in a form that was not read as one.
text::Strings unread_keys(const Question& question, const text::PhraseBook& phrases) {
    text::Strings keys;
    if (!phrases.has("first", question.whole)) return keys;
    for (const std::string& word : text::split(text::trim(question.whole), ' ')) {
        if (word.size() > 1 && !phrases.lists("human", word) && !phrases.lists("computer", word))
            continue;
        for (const std::string& form : spellings({word}, phrases)) {
            if (!form.empty() && form != "#") keys.push_back(form);
        }
    }
    return keys;
}

/// If so, the answer was not taken, and the navigator found its way by another.
bool has_other_answer(const Journey& journey, const Question& question, const std::string& answer) {
    for (size_t i = 0; i < journey.answers.size(); ++i) {
        if (journey.questions[i].whole == question.whole && journey.answers[i] != answer)
            return true;
    }
    return false;
}

bool names_winner_after(const std::string& answer, const Session& session,
                        const text::PhraseBook& phrases) {
    const Transcript& run = *session.since(0).transcript;
    const auto& inputs = run.recording.inputs;
    const auto typed = std::ranges::find(inputs, answer, &Input::line);
    return typed != inputs.end() &&
           ends_game(run.replies[static_cast<size_t>(typed - inputs.begin()) + 1], phrases);
}

/// Only a word for the computer is beyond doubt, and only where the question is who goes first.
std::optional<Side> keyword_side(const Option& option, const Question& question,
                                 const text::PhraseBook& phrases) {
    std::string words;  // From the last line that speaks of starting.
    for (const text::Tokens& line : text::tokenize_lines(question.screen)) {
        const std::string shape = text::shape(line);
        words = phrases.has("first", shape) ? shape : words + shape;
    }
    const bool is_plain_choice =
        question.options.empty() && phrases.has("first", words) && !phrases.has("second", words);
    return is_plain_choice && phrases.lists("computer", text::lower(option.answer))
               ? std::optional(Side::Computer)
               : std::nullopt;
}

/// Whether it is a number that the question does not offer.
bool is_stray_number(const std::string& answer, const Question& question) {
    return is_number(answer) && !question.offers(answer);
}

}  // namespace

std::vector<Starter::Attempt> Starter::plan_attempts(const Question& question) const {
    const text::PhraseBook& phrases = table_.spec.phrases;
    std::vector<Attempt> plan;
    // To a program that reads one letter, "you" is only another "y".
    const auto meant_by_initial = [&](const std::string& word) {
        const auto initial = std::ranges::find(plan, word.substr(0, 1), &Attempt::answer);
        return initial == plan.end() ? std::nullopt : initial->meant;
    };
    for (const Option& option : question.options)
        plan.push_back({option.answer, side_meant(option, question, phrases)});
    for (const Option& option : question.options) {
        for (const std::string& form : spellings(option, phrases)) {
            if (form != option.answer)
                plan.push_back({form, side_meant(option, question, phrases)});
        }
    }
    for (const Option& option : keyword_options(question, table_.keywords, phrases)) {
        if (std::ranges::count(plan, option.answer, &Attempt::answer) > 0) continue;
        const auto side = keyword_side(option, question, phrases);
        plan.push_back({option.answer, side ? side : meant_by_initial(option.answer)});
    }
    if (question.options.size() < 2) {
        // "Do you want to go first?" takes yes or no, though it does not say so.
        for (const std::string& answer : blind_answers(phrases)) {
            const int assent = assent_of(" " + text::lower(answer) + " ", phrases);
            plan.push_back({answer, side_of_assent(assent, question, phrases), true});
        }
        for (const char* answer : {"me", "computer", "c", "p"}) plan.push_back({answer, {}});
    }
    text::Strings keys = unread_keys(question, phrases);
    keys.insert(keys.end(), question.other_words.begin(), question.other_words.end());
    for (const std::string& key : keys) {
        if (std::ranges::count(plan, key, &Attempt::answer) > 0) continue;
        plan.push_back({key, meant_by_initial(key), true});
    }
    for (const std::string& word : numbered_sides(question, phrases)) {
        for (const std::string& form : spellings({word}, phrases)) {
            for (const char* number : {" 1", " 2", "1", "2"}) plan.push_back({form + number, {}});
        }
    }
    // A line of a menu may have been passed over.
    for (const char* key : {"1", "2", "3"}) {
        if (!question.is_yes_or_no() && std::ranges::count(plan, key, &Attempt::answer) == 0)
            plan.push_back({key, {}});
    }
    // What looks like keys in "Go 1st rather than 2nd?" says nothing of who starts.
    const bool has_unread_keys =
        question.whole == question.prompt && text::contains(question.text, "?") &&
        !phrases.has("who", question.whole) && !question.is_yes_or_no() &&
        std::ranges::none_of(plan, [](auto& each) { return each.meant.has_value(); });
    if (has_unread_keys && question.options.size() >= 2)
        plan.insert(plan.end(), {{"y", {}, true}, {"n", {}, true}});
    std::erase_if(plan, [&](const Attempt& attempt) {
        return std::ranges::any_of(question.options, [&](const Option& option) {
            return ((phrases.has("by_chance", option.label) &&
                     !phrases.has("a_turn", option.label)) ||
                    option.purpose == Purpose::Aside) &&
                   text::has(spellings(option, phrases), attempt.answer);
        });
    });
    return plan;
}

std::vector<Starter::Attempt> Starter::try_answers(const Question& question,
                                                   const std::string& usual, StartChoice& choice) {
    std::vector<Attempt> made;
    for (Attempt& attempt : plan_attempts(question)) {
        navigator_.prefer(question, attempt.answer);
        Session session(table_);
        const Journey journey = navigator_.go(session, Aim::Play);
        if (is_fault(session.ending()) && attempt.meant && !choice.fault &&
            question.offers_alike(usual, attempt.answer))
            choice.fault = session.since(0);
        if (session.ending() == Ending::Looping) break;
        if (attempt.meant != Side::Human &&
            names_winner_after(attempt.answer, session, table_.spec.phrases))
            choice.ends_at_once = true;
        if (!journey.arrived() || has_other_answer(journey, question, attempt.answer)) {
            // The rest of a "no" that was not asked for may be read as my moves.
            const bool is_overlong = attempt.answer.size() > 1 &&
                                     !question.offers(attempt.answer) &&
                                     question.offers(text::lower(attempt.answer.substr(0, 1)));
            if (attempt.meant != Side::Human && !attempt.is_blind && !is_overlong && !choice.solo)
                choice.solo = find_solo(session, attempt.answer);
            continue;
        }
        attempt.scene = session.since(0);
        const Exchange opening = taker_.read_opening(attempt.scene);
        attempt.started = opening.faced ? Side::Computer : Side::Human;
        attempt.first_pile = opening.before;
        made.push_back(attempt);
        const bool doubts_numbers = unheeded_word(made, question) != nullptr;
        const auto works = [&](Side side) {
            return std::ranges::any_of(made, [&](auto& each) {
                return each.started == side && each.meant != other(side) &&
                       !(doubts_numbers && is_stray_number(each.answer, question));
            });
        };
        if (works(Side::Human) && works(Side::Computer)) break;
    }
    navigator_.prefer(question, usual);
    drop_numbers_that_are_no_keys(made, question);
    return made;
}

std::optional<Scene> Starter::find_solo(const Session& session, const std::string& answer) {
    constexpr size_t kFewestShowings = 4;
    const int endgame = std::get<TakeAwayGame>(table_.spec.game).largest_endgame();
    const Scene whole = session.since(0);
    for (size_t i = 0; i < whole.last; ++i) {
        if (whole.transcript->recording.inputs[i].line != answer) continue;
        const std::vector<int> piles = taker_.read_opening({whole.transcript, i + 1, i + 1}).piles;
        if (piles.size() >= kFewestShowings && piles.back() <= endgame &&
            std::ranges::is_sorted(piles, std::greater{}))
            return Scene{whole.transcript, i, i + 1};
    }
    return std::nullopt;
}

const Starter::Attempt* Starter::unheeded_word(const std::vector<Attempt>& made,
                                               const Question& question) {
    if (const auto ignored = std::ranges::find_if(made, &Attempt::is_ignored);
        ignored != made.end())
        return &*ignored;
    std::vector<const Attempt*> offered;
    for (const Attempt& each : made) {
        if (question.offers(each.answer) && !is_number(each.answer)) offered.push_back(&each);
    }
    const bool all_alike = offered.size() > 1 && std::ranges::all_of(offered, [&](auto* each) {
                               return each->started == offered.front()->started;
                           });
    return all_alike ? offered.front() : nullptr;
}

void Starter::drop_numbers_that_are_no_keys(std::vector<Attempt>& made, const Question& question) {
    const auto is_stray = [&](const Attempt& each) {
        return is_stray_number(each.answer, question);
    };
    const Attempt* ignored = unheeded_word(made, question);
    if (ignored == nullptr || std::ranges::count_if(made, is_stray) < 2) return;
    if (std::ranges::all_of(made, [&](const Attempt& each) {
            return is_stray(each) == (each.started != ignored->started);
        }))
        std::erase_if(made, is_stray);
}

const Starter::Attempt* Starter::find_unheeded(const std::vector<Attempt>& attempts,
                                               const Question& question) {
    // Words after the keys may ask for more, as "Type the whole word" does.
    if (!question.is_only_yes_or_no() || !text::search(question.text, R"(/ ?\w+\W*\z)"))
        return nullptr;
    for (const Option& option : question.options) {
        const auto is_offered = [&](const Attempt& each) {
            return text::lower(each.answer) == text::lower(option.answer);
        };
        const auto first = std::ranges::find_if(attempts, is_offered);
        if (first != attempts.end() &&
            std::ranges::all_of(
                attempts,
                [&](const Attempt& each) { return !is_offered(each) || each.is_ignored(); }) &&
            std::ranges::count_if(attempts, is_offered) > 1)
            return &*first;
    }
    return nullptr;
}

bool Starter::computer_starts_in_silence(const std::vector<Attempt>& attempts) const {
    const auto& game = std::get<TakeAwayGame>(table_.spec.game);
    const auto finds_taken = [&](Side asked, int fewest, int most) {
        return std::ranges::any_of(attempts, [&](const Attempt& each) {
            const int taken = game.pile - each.first_pile;
            return each.meant == asked && taken >= fewest && taken <= most;
        });
    };
    return finds_taken(Side::Human, 0, 0) &&
           finds_taken(Side::Computer, game.min_take, game.max_take);
}

StartChoice Starter::discover() {
    using Result = StartChoice::Result;
    const text::PhraseBook& phrases = table_.spec.phrases;
    Session session(table_);
    const Journey usual = navigator_.go(session, Aim::Play);
    StartChoice choice{Result::NotAsked, session.since(0)};
    const auto conclude = [&](Result result, const Scene& scene) {
        choice.result = result;
        choice.scene = scene;
    };
    for (size_t i = std::min(usual.questions.size(), usual.answers.size()); i-- > 0;) {
        const Question& question = usual.questions[i];
        if (phrases.has("name", question.prompt) && question.options.size() < 2) continue;
        if (usual.answers[i] == table_.size_of_game) continue;
        const std::vector<Attempt> attempts = try_answers(question, usual.answers[i], choice);
        std::map<Side, const Attempt*> best;
        for (const Attempt& attempt : attempts) {
            const Attempt*& kept = best[attempt.started];
            if (kept == nullptr ||
                (kept->meant == other(kept->started) && attempt.meant != other(attempt.started)))
                kept = &attempt;
        }
        if (best.size() == 2) {
            question_ = question;
            if (question.options.size() >= 2) choice.question = text::trim(question.text);
            choice.result = Result::Works;
            for (const auto& [side, attempt] : best) {
                answers_[side] = attempt->answer;
                if (attempt->meant == other(side)) conclude(Result::Swapped, attempt->scene);
            }
            if (const Attempt* offered = find_unheeded(attempts, question))
                conclude(Result::Swapped, offered->scene);
            return choice;
        }
        if (computer_starts_in_silence(attempts)) {
            choice.result = Result::Works;
            return choice;
        }
        const auto ignored = std::ranges::find_if(attempts, &Attempt::is_ignored);
        if (ignored != attempts.end()) {
            conclude(Result::NoEffect, ignored->scene);
        } else if (choice.result == Result::NotAsked && phrases.has("first", question.whole) &&
                   attempts.size() > 1) {
            conclude(question.options.size() < 2 ? Result::Unclear : Result::NoEffect,
                     attempts[1].scene);
        } else if (choice.result == Result::NotAsked && phrases.has("first", question.whole) &&
                   (phrases.has("second", question.whole) ||
                    phrases.has("computer", question.whole))) {
            choice.result = Result::Unclear;
        }
    }
    return choice;
}

void Starter::choose(Side side) {
    if (answers_.contains(side)) navigator_.prefer(question_, answers_[side]);
}

std::optional<Side> Starter::chosen_on(const Journey& journey) const {
    for (size_t i = 0; i < journey.answers.size(); ++i) {
        for (const auto& [side, answer] : answers_) {
            if (journey.questions[i].whole == question_.whole && journey.answers[i] == answer)
                return side;
        }
    }
    return std::nullopt;
}

}  // namespace labgrade::games::take_away
