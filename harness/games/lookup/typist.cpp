#include "games/lookup/typist.h"

#include <algorithm>

#include "games/lookup/questions.h"

namespace labgrade::games::lookup {
namespace {

/// A menu may be shown only once, and later be just "Next choice:".
std::optional<std::string> earlier_search_item(const Session& session,
                                               const text::PhraseBook& phrases) {
    for (const Reply& reply : session.since(0).transcript->replies) {
        const Question question = read_question(reply.output, phrases);
        if (offers_entry_or_search(question, phrases))
            return menu_item(question, "search", phrases);
    }
    return std::nullopt;
}

/// "Show the steps? (y/n)", or a choice of methods, may come between the target and the answer.
std::optional<std::string> way_to_answer(const std::string& reply,
                                         const text::PhraseBook& phrases) {
    const Question question = read_question(reply, phrases);
    if (question.is_yes_or_no()) {
        const bool stands_alone = text::shape(text::tokenize(reply)).starts_with(question.asked);
        const std::string before = reply.substr(0, reply.size() - question.text.size());
        const bool comes_early =
            !speaks_of_going_on(question, phrases) && !has_words_of_an_answer(before, phrases);
        return stands_alone || comes_early ? std::optional(question.answer_for(false))
                                           : std::nullopt;
    }
    const bool has_answer = has_words_of_an_answer(reply, phrases) || text::contains(reply, "-1");
    if (has_answer || is_choice(question, phrases) || menu_item(question, "enters", phrases))
        return std::nullopt;
    return menu_item(question, "method", phrases);
}

/// Some programs take several targets before they answer any.
void repeat_while_asked(Session& session, const std::string& request, int target) {
    constexpr int kMostTargets = 10;
    const std::string words = text::shape(text::tokenize(text::last_line(request)));
    const auto is_asked_again = [&] {
        const Scene scene = session.since(0);
        return session.waiting() && !text::trim(words).empty() &&
               text::shape(text::tokenize(scene.last_reply().output)) == words;
    };
    for (int typed = 1; typed < kMostTargets && is_asked_again(); ++typed)
        session.go_on(std::to_string(target));
}

/// "Are you sure?", "Is it sorted?" or "Ascending or descending?" may follow the size.
std::optional<std::string> way_past_size(const std::string& reply,
                                         const text::PhraseBook& phrases) {
    if (auto yes = confirmation(reply, phrases)) return yes;
    const Question question = read_question(reply, phrases);
    if (wants_yes_or_no(question) && phrases.has("sorted", question.whole) &&
        !phrases.has("by_chance", question.whole))
        return question.answer_for(true);
    const auto rising = menu_item(question, "ascending", phrases);
    const auto falling = menu_item(question, "descending", phrases);
    return falling && falling != rising ? rising : std::nullopt;
}

std::optional<std::string> way_to_values(const Question& question,
                                         const text::PhraseBook& phrases) {
    auto entry = menu_item(question, "enters", phrases);
    if (entry &&
        (is_choice_or_menu(question, phrases) || offers_entry_or_search(question, phrases)))
        return entry;
    return !entry && is_menu(question, phrases) ? menu_item(question, "method", phrases)
                                                : std::nullopt;
}

}  // namespace

bool Typist::asks_target(const std::string& reply) const {
    const std::string prompt = read_prompt(reply);
    const auto& wording = table_.spec.wording("prompt.wording");
    // The request may stand over a prompt, such as "Input:", that every question shares.
    const text::Strings lines = text::split(text::trim(reply), '\n');
    const bool stands_above = lines.size() > 1 && text::trim(lines.rbegin()[1]).ends_with(':') &&
                              text::find_any(wording, lines.rbegin()[1]) &&
                              !phrases_.has("asks_array", prompt);
    return stands_above || text::find_any(wording, prompt) ||
           (!manner_.saw_wording &&
            phrases_.has("asks_target", text::shape(phrases_.respelt(text::tokenize(prompt)))) &&
            !phrases_.has("asks_array", prompt));
}

Session Typist::enter(const Form& form) const {
    Session session(table_, seed_, {});
    for (const std::string& answer : form.preamble) session.say(answer);
    return session;
}

bool Typist::go_to_target(Session& session, const text::Strings& array_prompts,
                          int steps_left) const {
    if (asks_target(session.reply())) return true;
    if (steps_left == 0 || !session.waiting()) return false;
    const Question question = read_question(session.reply(), phrases_);
    // At a prompt for one more value, the word on offer is a sentinel, and another form's business.
    const bool is_aside = is_side_question(question.prompt, array_prompts, phrases_);
    text::Strings answers;
    if (question.is_yes_or_no()) {
        answers = {question.answer_for(true), question.answer_for(false)};
    } else if (question.options.size() == 1 &&
               (phrases_.has("onward", question.prompt) ||
                (is_aside && phrases_.has("type", question.prompt)))) {
        answers = {question.options.front().answer};
    } else if (const auto search = menu_item(question, "search", phrases_)) {
        session.say(*search);
        return go_to_target(session, array_prompts, steps_left - 1);
    } else if (is_aside) {
        // In "Place to correct, or 0 for none", any other number would change the array.
        answers = question.offers("0") ? text::Strings{"0", "1"} : text::Strings{"1"};
    }
    if (question.options.empty()) {
        if (const auto search = earlier_search_item(session, phrases_))
            answers.insert(answers.begin(), *search);
    }
    const Session::Mark here = session.mark();
    for (const std::string& answer : answers) {
        session.say(answer);
        if (go_to_target(session, array_prompts, steps_left - 1)) return true;
        session.restore(here);
    }
    return false;
}

bool Typist::reaches_target(Session& session, const text::Strings& array_prompts) const {
    const Session::Mark here = session.mark();
    const bool reached = go_to_target(session, array_prompts, 2);
    session.restore(here);
    return reached;
}

bool Typist::offers_another_search(Session& session) const {
    const Question question = read_question(session.reply(), phrases_);
    if (question.is_yes_or_no()) {
        session.say(question.answer_for(true));
    } else if (const auto item = menu_item(question, "search", phrases_)) {
        session.say(*item);
    }
    return session.waiting() && asks_target(session.reply()) &&
           read_question(session.reply(), phrases_).options.size() < 2;
}

bool Typist::type_line(Session& session, const Form& form, const std::string& line) const {
    Question question = read_question(session.reply(), phrases_);
    const auto answer = [&](const std::string& typed) {
        session.say(typed);
        question = read_question(session.reply(), phrases_);
    };
    if (question.is_yes_or_no() && (line == "y" || line == "n")) {
        session.say(question.answer_for(line == "y"));
        return true;
    }
    if (question.is_yes_or_no() && phrases_.has("by_chance", question.whole))
        answer(question.answer_for(false));
    if (wants_yes_or_no(question)) return false;
    if (form.kind != Form::Kind::AskEachTime) {
        if (const auto item = way_to_values(question, phrases_)) answer(*item);
    }
    const bool is_offered = question.offers(line);
    if (manner_.heeds_menus && !is_offered && is_menu(question, phrases_)) return false;
    session.say(line);
    // Each value may be the number of a record that has a name too.
    if (phrases_.has("name", read_prompt(session.reply())) &&
        !phrases_.has("name", question.prompt) && !asks_target(session.reply()))
        session.say(kPlayerName);
    return true;
}

void Typist::give_bounds(Session& session, const Form& form, size_t size) const {
    const std::string_view request = text::last_line(session.reply());
    if (!form.has_target_last() || !session.waiting() ||
        !phrases_.has("first_index", read_prompt(std::string(request))) ||
        asks_target(session.reply()) || is_choice(read_question(request, phrases_), phrases_))
        return;
    session.go_on("0");
    session.go_on(std::to_string(size - 1));
}

std::optional<Query> Typist::ask(const Form& form, const std::vector<int>& values,
                                 int target) const {
    Query query = query_of(values, target);
    Session session = enter(form);
    const auto type_target = [&] {
        query.prompt = session.reply();
        query.target_typed = true;
        session.say(target);
        repeat_while_asked(session, query.prompt, target);
        give_bounds(session, form, values.size());
        if (const auto answer = way_to_answer(session.reply(), phrases_)) session.go_on(*answer);
    };
    if (form.target == Form::Target::First) {
        type_target();
        // A menu after the target means that it has been looked for already.
        if (is_menu(read_question(session.reply(), phrases_), phrases_)) return std::nullopt;
    }
    text::Strings prompts;
    for (const std::string& line : form.lines_for(values)) {
        if (form.target == Form::Target::AfterSize && prompts.size() == 1) {
            if (!session.waiting() || !asks_target(session.reply())) return std::nullopt;
            type_target();
        }
        if (!session.waiting() || (!prompts.empty() && asks_target(session.reply())))
            return std::nullopt;
        prompts.push_back(read_prompt(session.reply()));
        if (!type_line(session, form, line)) return std::nullopt;
        if (prompts.size() > 1 || !form.has_size_first()) continue;
        if (const auto answer = way_past_size(session.reply(), phrases_)) session.go_on(*answer);
    }
    // Otherwise the value too many may have answered a question of another kind.
    if (form.reads_one_more && prompts.size() > 3 && prompts.back() != prompts.rbegin()[1])
        return std::nullopt;
    give_bounds(session, form, values.size());
    if (form.has_target_last() && session.waiting()) go_to_target(session, prompts, 2);
    if (form.has_target_last() && session.waiting()) {
        const bool is_unprompted = manner_.takes_silence && text::trim(session.reply()).empty();
        if (!asks_target(session.reply()) && !is_unprompted &&
            (manner_.by_words || text::has(prompts, read_prompt(session.reply())) ||
             read_question(session.reply(), phrases_).is_yes_or_no()))
            return std::nullopt;
        type_target();
    }
    query.answer = session.reply();
    query.scene = session.since(0);
    return query;
}

}  // namespace labgrade::games::lookup
