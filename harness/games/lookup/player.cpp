#include "games/lookup/player.h"

#include <algorithm>
#include <array>
#include <functional>

#include "games/dialogue/keywords.h"
#include "games/dialogue/navigator.h"
#include "games/lookup/form.h"
#include "games/lookup/questions.h"

namespace labgrade::games::lookup {
namespace {

constexpr size_t kLargestFixedSize = 100;
constexpr size_t kLongestWayIn = 7;

/// How well a form must work to be believed. Programs with mistakes get the lower demands.
enum class Demand { Finds, GoesThrough, Fault };

/// The words of an answer, and whether it holds a -1.
std::string gist(const std::string& answer) {
    const text::Tokens tokens = text::tokenize(answer);
    return text::shape(tokens) + std::to_string(std::ranges::count(text::numbers(tokens), -1));
}

class Player {
  public:
    explicit Player(Table& table)
        : table_(table), phrases_(table.spec.phrases), seed_(table.dice.seed()) {}

    Record play() {
        const std::optional<Form> form = find_form();
        if (!form) return std::move(record_);
        for (const size_t size : form->sizes_near({3, 1, 2, 8})) {
            const std::vector<int> values = sorted_values(size);
            std::vector<int> targets{values.front() - 3, values.back() + 3,
                                     values[(size - 1) / 2] + 1};
            for (size_t i = 0; i < size; i += i < 4 || i + 5 > size ? 1 : size / 4)
                targets.push_back(values[i]);
            for (const int target : targets) {
                if (auto query = ask(*form, values, target))
                    record_.queries.push_back(std::move(*query));
                if (hangs_ >= 2) return std::move(record_);
            }
        }
        ask_more(*form);
        return std::move(record_);
    }

  private:
    /// What a program need not offer: values that could pass for a flag, and a second search.
    void ask_more(const Form& form) {
        std::vector<int> values = sorted_values(form.sizes_near({4}).front());
        if (const auto first = ask(form, values, values.front()); first && !form.target_first) {
            Session session(table_, seed_, {});
            session.restore({first->scene.transcript->recording, first->scene.last});
            const Question question = read_question(session.reply(), phrases_);
            if (question.is_yes_or_no()) session.say(question.answer_for(true));
            if (session.waiting() && asks_target(session.reply())) {
                session.say(values.front() + 1);
                record_.extras.push_back({.values = values,
                                          .target = values.front() + 1,
                                          .answer = session.reply(),
                                          .scene = session.since(0)});
            }
        }
        if (form.kind == Form::Kind::Sentinel || values.size() < 4) return;
        // A call that passes the size for the last index finds the 0 that lies past the array.
        std::vector<int> negatives(values.size());
        std::transform(values.rbegin(), values.rend(), negatives.begin(), std::negate());
        if (auto query = ask(form, negatives, 0)) record_.extras.push_back(std::move(*query));
        std::ranges::copy(std::array{-7, -1, 0}, values.begin());
        for (size_t i = 0; i < 3; ++i) {
            if (auto query = ask(form, values, values[i]))
                record_.extras.push_back(std::move(*query));
        }
    }

    [[nodiscard]] bool asks_target(const std::string& reply) const {
        const std::string prompt = read_prompt(reply);
        const auto& wording = table_.spec.wording("prompt.wording");
        // The request may stand over a prompt, such as "Input:", that every question shares.
        const text::Strings lines = text::split(text::trim(reply), '\n');
        const bool stands_above =
            lines.size() > 1 && text::trim(lines.rbegin()[1]).ends_with(':') &&
            text::find_any(wording, lines.rbegin()[1]) && !phrases_.has("asks_array", prompt);
        return stands_above || text::find_any(wording, prompt) ||
               (!saw_wording_ && phrases_.has("asks_target", prompt) &&
                !phrases_.has("asks_array", prompt));
    }

    Session enter(const Form& form) {
        Session session(table_, seed_, {});
        for (const std::string& answer : form.preamble) session.say(answer);
        return session;
    }

    /// Gets past "Is this correct?", "Type c to continue", a menu and the like, once the array is
    /// in.
    bool go_to_target(Session& session, const text::Strings& array_prompts, int steps_left) const {
        if (asks_target(session.reply())) return true;
        if (steps_left == 0 || !session.waiting()) return false;
        const Question question = read_question(session.reply(), phrases_);
        text::Strings answers;
        if (question.is_yes_or_no()) {
            answers = {question.answer_for(true), question.answer_for(false)};
        } else if (question.options.size() == 1 && phrases_.has("onward", question.prompt)) {
            answers = {question.options.front().answer};
        } else if (const auto search =
                       menu_item(read_question(session.reply(), phrases_), "search", phrases_)) {
            session.say(*search);
            return go_to_target(session, array_prompts, steps_left - 1);
        } else if (is_side_question(question.prompt, array_prompts, phrases_)) {
            answers = {"1"};
        }
        const Session::Mark here = session.mark();
        for (const std::string& answer : answers) {
            session.say(answer);
            if (go_to_target(session, array_prompts, steps_left - 1)) return true;
            session.restore(here);
        }
        return false;
    }

    bool reaches_target(Session& session, const text::Strings& array_prompts) const {
        const Session::Mark here = session.mark();
        const bool reached = go_to_target(session, array_prompts, 2);
        session.restore(here);
        return reached;
    }

    /// Types one line of the array, in the words that a question or a menu before it asks for.
    /// Returns false at a question that could swallow a value, which would then seem to be missed.
    bool type_line(Session& session, const Form& form, const std::string& line) const {
        const Question question = read_question(session.reply(), phrases_);
        if (question.is_yes_or_no() && (line == "y" || line == "n")) {
            session.say(question.answer_for(line == "y"));
            return true;
        }
        if (question.is_yes_or_no() && phrases_.has("by_chance", question.whole))
            session.say(question.answer_for(false));
        if (wants_yes_or_no(read_question(session.reply(), phrases_))) return false;
        if (form.kind != Form::Kind::AskEachTime &&
            (is_choice_or_menu(question, phrases_) || offers_entry_or_search(question, phrases_))) {
            if (const auto item =
                    menu_item(read_question(session.reply(), phrases_), "enters", phrases_))
                session.say(*item);
        }
        const Question now = read_question(session.reply(), phrases_);
        const bool is_offered = std::ranges::count(now.options, line, &Option::answer) > 0;
        if (heeds_menus_ && !is_offered && is_menu(now, phrases_)) return false;
        session.say(line);
        return true;
    }

    /// Nothing, if the program asked for the target too soon or not at all.
    std::optional<Query> ask(const Form& form, const std::vector<int>& values, int target) {
        Query query{.values = values, .target = target};
        if (const auto at = std::ranges::find(values, target); at != values.end())
            query.index = static_cast<size_t>(at - values.begin());
        Session session = enter(form);
        const auto type_target = [&] {
            query.prompt = session.reply();
            query.target_typed = true;
            session.say(target);
            // "Show the steps? (y/n)" may come before the answer.
            const Question question = read_question(session.reply(), phrases_);
            if (question.is_yes_or_no() &&
                text::shape(text::tokenize(session.reply())).starts_with(question.asked))
                session.go_on(question.answer_for(false));
        };
        if (form.target_first) type_target();
        text::Strings prompts;
        for (const std::string& line : form.lines_for(values)) {
            if (!session.waiting() || (!prompts.empty() && asks_target(session.reply())))
                return std::nullopt;
            prompts.push_back(read_prompt(session.reply()));
            if (!type_line(session, form, line)) return std::nullopt;
            if (prompts.size() > 1 || !form.has_size_first()) continue;
            if (const auto yes = confirmation(session.reply(), phrases_)) session.go_on(*yes);
        }
        // Otherwise the value too many may have answered a question of another kind.
        if (form.reads_one_more && prompts.size() > 3 && prompts.back() != prompts.rbegin()[1])
            return std::nullopt;
        if (!form.target_first && session.waiting()) go_to_target(session, prompts, 2);
        if (!form.target_first && session.waiting()) {
            if (!asks_target(session.reply()) &&
                (by_words_ || text::has(prompts, read_prompt(session.reply())) ||
                 read_question(session.reply(), phrases_).is_yes_or_no()))
                return std::nullopt;
            type_target();
        }
        hangs_ += session.ending() == Ending::Looping ? 1 : 0;
        query.answer = session.reply();
        query.scene = session.since(0);
        return query;
    }

    /// Whether the dialogue goes through with arrays of two sizes.
    bool fits(const Form& form, Demand demand) {
        for (const size_t size : form.sizes_near({3, 6})) {
            const std::vector<int> values = sorted_values(size);
            const auto query = ask(form, values, values[(size - 1) / 2]);
            if (!query) return false;
            const Ending ending = query->scene.last_reply().ending;
            if (!query->target_typed && !(demand == Demand::Fault && is_fault(ending)))
                return false;
            if (query->target_typed && !by_words_ && ending == Ending::Waiting &&
                !is_choice(read_question(query->answer, phrases_), phrases_))
                return false;
            // A word that the program never names may have ended its input by breaking it.
            if (demand != Demand::Finds && form.kind == Form::Kind::Sentinel &&
                !text::contains(text::lower(query->scene.text()), text::lower(form.stop)))
                return false;
            if (demand != Demand::Finds) continue;
            const auto absent = ask(form, values, values[(size - 1) / 2] + 1);
            if (!absent || gist(absent->answer) == gist(query->answer)) return false;
        }
        return true;
    }

    std::vector<Form> forms_after(const text::Strings& preamble) {
        using Kind = Form::Kind;
        std::vector<Form> forms{{Kind::SizeThenValues}, {Kind::SizeThenLine}, {Kind::OneLine}};
        Session session = enter({.preamble = preamble});
        if (!session.waiting()) return {};
        if (asks_target(session.reply())) forms.push_back({.target_first = true});
        const std::string opening = session.reply();
        text::Strings stops;
        for (const long long number : text::numbers(text::tokenize(opening))) {
            if (number <= 0 || number >= 999) stops.push_back(std::to_string(number));
        }
        // Forms that type anything but numbers come later, as `cin >> n` may loop on them for ever.
        for (const std::string& stop : stops) forms.push_back({Kind::Sentinel, stop});
        forms.push_back({Kind::OneLine, ","});
        stops.clear();
        for (const Option& option : read_question(opening, phrases_).options)
            stops.push_back(option.answer);
        for (const char* usual : {"-1", "0", "", "done", "q", "x", "end", "stop"})
            stops.emplace_back(usual);
        for (const Option& option :
             keyword_options(read_question(opening, phrases_), table_.keywords, phrases_))
            stops.push_back(option.answer);

        size_t typed = 0;
        text::Strings prompts;
        for (const int value : sorted_values(kLargestFixedSize)) {
            if (const auto search =
                    menu_item(read_question(session.reply(), phrases_), "search", phrases_);
                search && typed > 1)
                session.say(*search);
            if (!session.waiting() || (typed > 0 && asks_target(session.reply())) ||
                wants_yes_or_no(read_question(session.reply(), phrases_)))
                break;
            const std::string prompt = read_prompt(session.reply());
            if (typed > 3 && is_side_question(prompt, prompts, phrases_) &&
                reaches_target(session, prompts))
                break;
            prompts.push_back(prompt);
            session.say(value);
            // Such a menu takes any number of values, so a size would pass for one more.
            if (++typed == 1 &&
                offers_entry_or_search(read_question(session.reply(), phrases_), phrases_))
                forms.insert(forms.begin(), {Kind::MenuEachTime});
            saw_wording_ = saw_wording_ ||
                           text::find_any(table_.spec.wording("prompt.wording"), session.reply());
        }
        // With no word for the target, the last number that it read must have been the target.
        const size_t size = session.waiting() ? typed : typed - 1;
        for (const std::string& stop : stops) forms.push_back({Kind::Sentinel, stop});
        forms.insert(
            forms.end(),
            {{Kind::AskEachTime, "n"}, {Kind::AskEachTime, "0"}, {Kind::AskEachTime, "y"}});
        if (size > 1 && (size < kLargestFixedSize || asks_target(session.reply())))
            forms.push_back({Kind::FixedSize, "", size});
        for (Form& form : forms) {
            form.preamble = preamble;
            form.heed_limits(opening, phrases_);
        }
        return forms;
    }

    /// The answers that get past names and menus, with this one to each question of yes or no.
    text::Strings way_in(bool yes) {
        Session session = enter({});
        text::Strings answers;
        while (answers.size() < kLongestWayIn && session.waiting()) {
            const Question question = read_question(session.reply(), phrases_);
            const auto item = way_through_menu(question, phrases_);
            if (question.is_yes_or_no()) {
                const bool is_offer = phrases_.has("by_chance", question.whole) ||
                                      phrases_.has("aside", question.whole);
                answers.push_back(question.answer_for(yes && !is_offer));
            } else if (item) {
                answers.push_back(*item);
            } else if (phrases_.has("name", question.prompt)) {
                answers.emplace_back(kPlayerName);
            } else if (phrases_.has("personal", question.prompt) &&
                       !phrases_.has("asks_array", question.prompt)) {
                answers.push_back(question.options.empty() ? "18"
                                                           : question.options.front().answer);
            } else {
                break;
            }
            session.say(answers.back());
        }
        return answers;
    }

    /// The likely ways in, and then no answers, and then each single one.
    std::vector<text::Strings> preambles() {
        const Session session = enter({});
        record_.entrance = session.since(0);
        const std::vector<Option> first_options = read_question(session.reply(), phrases_).options;
        const text::Strings natural = way_in(true);
        std::vector<text::Strings> all{natural};
        if (!natural.empty()) {
            if (text::Strings declining = way_in(false); declining != natural)
                all.push_back(std::move(declining));
            all.emplace_back();
        }
        for (const Option& option : first_options) {
            if (first_options.size() > 1 && natural != text::Strings{option.answer})
                all.push_back({option.answer});
        }
        all.push_back({""});
        return all;
    }

    std::optional<Form> find_form() {
        const auto starts = preambles();
        saw_wording_ = reaches_wording(starts.front());
        for (const auto& [by_words, demand] : {std::pair{true, Demand::Finds},
                                               {false, Demand::Finds},
                                               {true, Demand::GoesThrough},
                                               {false, Demand::GoesThrough},
                                               {true, Demand::Fault}}) {
            by_words_ = by_words;
            record_.finds = demand == Demand::Finds;
            // A program that has the prescribed prompt must be understood by it.
            if (!by_words && saw_wording_) continue;
            for (const text::Strings& preamble : starts) {
                for (const Form& form : forms_after(preamble)) {
                    hangs_ = 0;
                    // Only the usual form is trusted to have caused a fault fairly.
                    if (demand == Demand::Fault && (form.kind != Form::Kind::SizeThenValues &&
                                                    form.kind != Form::Kind::FixedSize))
                        continue;
                    if (fits(form, demand)) return form;
                }
            }
            // Numbered instructions look like a menu.
            heeds_menus_ = false;
            if (demand == Demand::Finds && fits({}, demand)) return Form{};
            heeds_menus_ = true;
            // A count of test cases, or an unread menu. In other forms it could pass for a value.
            Form after_one{.preamble = starts.front()};
            after_one.preamble.emplace_back("1");
            for (const Form& form : {Form{.preamble = {"1"}}, after_one}) {
                if (demand == Demand::Finds && fits(form, demand)) return form;
            }
            const Form one_more{.reads_one_more = true, .preamble = starts.front(), .fewest = 2};
            if (by_words && demand == Demand::Finds && fits(one_more, demand)) return one_more;
        }
        record_.entrance = first_fault().value_or(record_.entrance);
        return std::nullopt;
    }

    /// Whether a small array leads to the prescribed prompt, so that no other asks for the target.
    bool reaches_wording(const text::Strings& preamble) {
        Session session = enter({.preamble = preamble});
        for (int value = 3; value < 7 && session.waiting(); ++value) session.say(value);
        return text::find_any(table_.spec.wording("prompt.wording"), read_prompt(session.reply()))
            .has_value();
    }

    /// Small rising numbers are legal in every form, so a fault on them is the program's.
    std::optional<Scene> first_fault() {
        Session session = enter({});
        for (int value = 3; value < 30 && session.waiting(); ++value) {
            if (read_question(session.reply(), phrases_).is_yes_or_no()) return std::nullopt;
            session.say(value);
        }
        return is_fault(session.ending()) ? std::optional(session.since(0)) : std::nullopt;
    }

    Table& table_;
    const text::PhraseBook& phrases_;
    std::uint32_t seed_;
    Record record_;
    bool by_words_ = true;  ///< The request for the target must be recognised by its words.
    bool saw_wording_ = false;
    bool heeds_menus_ = true;
    int hangs_ = 0;
};

}  // namespace

Record play(Table& table) { return Player(table).play(); }

}  // namespace labgrade::games::lookup
