#include "games/lookup/form_finder.h"

#include <algorithm>
#include <utility>

#include "games/dialogue/keywords.h"
#include "games/lookup/questions.h"

namespace labgrade::games::lookup {
namespace {

constexpr size_t kLargestFixedSize = 100;
constexpr size_t kLongestWayIn = 7;
constexpr size_t kFewestPlaces = 4;

/// How well a form must work to be believed. Programs with mistakes get the lower demands.
enum class Demand { Finds, GoesThrough, Fault };

/// The words of an answer, and whether it holds a -1.
std::string gist(const std::string& answer) {
    const text::Tokens tokens = text::tokenize(answer);
    return text::shape(tokens) + std::to_string(std::ranges::count(text::numbers(tokens), -1));
}

/// The numbers in a request that are too odd to be a size or a limit.
text::Strings sentinels_in(const std::string& request) {
    text::Strings sentinels;
    for (const long long number : text::numbers(text::tokenize(request))) {
        if (number <= 0 || number >= 999) sentinels.push_back(std::to_string(number));
    }
    return sentinels;
}

/// They rise, and the first ones pass for marks out of 100.
std::vector<int> values_to_count_with() {
    std::vector<int> values = sorted_values(kLargestFixedSize);
    std::ranges::copy(sorted_values(kMostMarks), values.begin());
    return values;
}

class Finder {
  public:
    Finder(Table& table, Record& record)
        : table_(table), phrases_(table.spec.phrases), seed_(table.dice.seed()), record_(record) {}

    [[nodiscard]] Typist typist() const { return {table_, seed_, manner_}; }

    std::optional<Form> find() {
        const auto starts = preambles();
        const Session trial = type_small_array(starts.front());
        record_.attempt = trial.since(0);
        // Every form would meet this hang, and each takes long to tell.
        if (trial.ending() == Ending::Looping && !may_have_searched(trial)) {
            record_.entrance = trial.since(0);
            return std::nullopt;
        }
        manner_.saw_wording =
            text::find_any(table_.spec.wording("prompt.wording"), read_prompt(trial.reply()))
                .has_value();
        if (auto form = find_past_false_request(starts.front())) return form;
        for (const auto& [by_words, demand] : {std::pair{true, Demand::Finds},
                                               {false, Demand::Finds},
                                               {true, Demand::GoesThrough},
                                               {false, Demand::GoesThrough},
                                               {true, Demand::Fault}}) {
            manner_.by_words = by_words;
            record_.finds = demand == Demand::Finds;
            // A program that has the prescribed prompt must be understood by it.
            if (!by_words && manner_.saw_wording) continue;
            for (const text::Strings& preamble : starts) {
                for (const Form& form : forms_after(preamble)) {
                    // Only the usual form is trusted to have caused a fault fairly.
                    if (demand == Demand::Fault && (form.kind != Form::Kind::SizeThenValues &&
                                                    form.kind != Form::Kind::FixedSize))
                        continue;
                    if (fits(form, demand)) return form;
                }
            }
            // Numbered instructions look like a menu.
            manner_.heeds_menus = false;
            const bool is_telling =
                demand == Demand::Finds || (by_words && demand == Demand::GoesThrough);
            if (is_telling && fits({}, demand)) return Form{};
            manner_.heeds_menus = true;
            // A count of test cases, or an unread menu. In other forms it could pass for a value.
            Form after_one{.preamble = starts.front()};
            after_one.preamble.emplace_back("1");
            for (const Form& form : {Form{.preamble = {"1"}}, after_one}) {
                if (demand == Demand::Finds && fits(form, demand)) return form;
            }
            if (by_words && demand == Demand::GoesThrough && finds_short_reading(starts.front()))
                return std::nullopt;
            const Form one_more{.reads_one_more = true, .preamble = starts.front(), .fewest = 2};
            if (by_words && demand == Demand::Finds && fits(one_more, demand)) return one_more;
        }
        if (auto form = find_unprompted(starts.front())) return form;
        record_.entrance = first_fault().value_or(record_.entrance);
        return std::nullopt;
    }

  private:
    /// Whether the dialogue goes through with arrays of two sizes.
    bool fits(const Form& form, Demand demand) {
        // Two unusual habits at once are believed only if the search then works.
        if (!form.has_target_last() && form.kind != Form::Kind::SizeThenValues &&
            demand != Demand::Finds)
            return false;
        for (const size_t size : form.sizes_near({3, 6})) {
            const std::vector<int> values = sorted_values(size);
            const auto query = typist().ask(form, values, values[(size - 1) / 2]);
            if (!query) return false;
            const Ending ending = query->scene.last_reply().ending;
            if (!query->target_typed && !(demand == Demand::Fault && is_fault(ending)))
                return false;
            if (query->target_typed && !manner_.by_words && ending == Ending::Waiting &&
                !is_choice(read_question(query->answer, phrases_), phrases_))
                return false;
            // A word that the program never names may have ended its input by breaking it.
            if (demand != Demand::Finds && form.kind == Form::Kind::Sentinel &&
                !text::contains(text::lower(query->scene.text()), text::lower(form.stop)))
                return false;
            // So may a comma.
            if (demand != Demand::Finds && form.stop == "," &&
                !phrases_.has("commas", text::shape(text::tokenize(query->scene.text()))))
                return false;
            if (demand != Demand::Finds) continue;
            const auto absent = typist().ask(form, values, values[(size - 1) / 2] + 1);
            if (!absent || gist(absent->answer) == gist(query->answer)) return false;
        }
        return true;
    }

    std::vector<Form> forms_after(const text::Strings& preamble) {
        Session session = typist().enter({.preamble = preamble});
        if (!session.waiting()) return {};
        const bool may_lead_with_target = typist().asks_target(session.reply());
        std::vector<Form> forms = forms_from(session, Form::Target::Last);
        session = typist().enter({.preamble = preamble});
        const std::string request = read_prompt(session.reply());
        session.say(3);
        heed_refusal(forms, request, session.reply(), true);
        if (session.waiting() && typist().asks_target(session.reply())) {
            for (const Form::Kind kind : {Form::Kind::SizeThenLine, Form::Kind::SizeThenValues})
                forms.insert(forms.begin(), {.kind = kind, .target = Form::Target::AfterSize});
        }
        if (may_lead_with_target) {
            session = typist().enter({.preamble = preamble});
            session.say(sorted_values(1).front());
            const std::vector<Form> later = forms_from(session, Form::Target::First);
            // After the three that take a size or one line, as the rest can fit by accident.
            forms.insert(std::ranges::find(forms, Form::Kind::OneLine, &Form::kind) + 1,
                         later.begin(), later.end());
        }
        for (Form& form : forms) form.preamble = preamble;
        return forms;
    }

    /// A size may be refused, with or without the limit that it broke.
    void heed_refusal(std::vector<Form>& forms, const std::string& request,
                      const std::string& reply, bool was_small) const {
        constexpr size_t kLikeliestFloor = 5;
        // A request for a value comes again too.
        const bool is_refused =
            (read_prompt(reply) == request && phrases_.has("asks_size", request)) ||
            phrases_.has("invalid", text::shape(text::tokenize(reply)));
        for (Form& form : forms) {
            if (!form.has_size_first()) continue;
            if (is_refused && was_small)
                form.fewest = std::max(form.fewest, std::min(kLikeliestFloor, form.most));
            for (const text::Tokens& line : text::tokenize_lines(reply)) {
                if (is_refused || phrases_.has("asks_size", text::shape(line)))
                    form.heed_stated_limit(line, phrases_);
            }
        }
    }

    /// The forms worth trying, where the session stands at the start of the array.
    std::vector<Form> forms_from(Session& session, Form::Target target) {
        using Kind = Form::Kind;
        std::vector<Form> forms{{Kind::SizeThenValues}, {Kind::SizeThenLine}, {Kind::OneLine}};
        if (!session.waiting()) return {};
        const std::string opening = session.reply();
        text::Strings stops = sentinels_in(opening);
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
        for (const int value : values_to_count_with()) {
            if (const auto search =
                    menu_item(read_question(session.reply(), phrases_), "search", phrases_);
                search && typed > 1)
                session.say(*search);
            if (!session.waiting() || (typed > 0 && typist().asks_target(session.reply())) ||
                wants_yes_or_no(read_question(session.reply(), phrases_)))
                break;
            const std::string prompt = read_prompt(session.reply());
            if (typed > 3 && is_side_question(prompt, prompts, phrases_) &&
                typist().reaches_target(session, prompts))
                break;
            prompts.push_back(prompt);
            session.say(value);
            if (typed == 0) heed_refusal(forms, prompt, session.reply(), false);
            // The sentinel may first be named once there is a value.
            if (const text::Strings named = sentinels_in(session.reply()); typed == 0)
                stops.insert(stops.end(), named.begin(), named.end());
            // Such a menu takes any number of values, so a size would pass for one more.
            if (++typed == 1 &&
                offers_entry_or_search(read_question(session.reply(), phrases_), phrases_))
                forms.insert(forms.begin(), {Kind::MenuEachTime});
            manner_.saw_wording =
                manner_.saw_wording ||
                text::find_any(table_.spec.wording("prompt.wording"), session.reply());
        }
        // With no word for the target, the last number that it read must have been the target.
        const size_t size = session.waiting() || target == Form::Target::First ? typed : typed - 1;
        for (const std::string& stop : stops) forms.push_back({Kind::Sentinel, stop});
        forms.insert(
            forms.end(),
            {{Kind::AskEachTime, "n"}, {Kind::AskEachTime, "0"}, {Kind::AskEachTime, "y"}});
        if (size > 1 && (size < kLargestFixedSize || typist().asks_target(session.reply())))
            forms.push_back({Kind::FixedSize, "", size});
        for (Form& form : forms) {
            form.target = target;
            form.heed_limits(opening, phrases_);
            // The first number, taken as a size, was cut down to what the program has room for.
            if (form.has_size_first() && form.has_target_last() && size > kFewestPlaces &&
                prompts[0] != prompts[1] && std::cmp_less(size, values_to_count_with().front()))
                form.most = std::clamp(size - 1, form.fewest, form.most);
        }
        return forms;
    }

    /// The answers that get past names and menus, with this one to each question of yes or no.
    text::Strings way_in(bool yes) {
        Session session = typist().enter({});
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
                answers.push_back(question.options.empty() ? kPlayerAge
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
        const Session session = typist().enter({});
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

    std::optional<Form> first_that_finds(const text::Strings& preamble) {
        record_.finds = true;
        for (const Form& form : forms_after(preamble)) {
            if (fits(form, Demand::Finds)) return form;
        }
        return std::nullopt;
    }

    /// "Enter a key (0 to stop)" sounds like the request for the target, which may yet follow it in
    /// the prescribed words.
    std::optional<Form> find_past_false_request(const text::Strings& preamble) {
        if (manner_.saw_wording ||
            !typist().asks_target(typist().enter({.preamble = preamble}).reply()))
            return std::nullopt;
        manner_.saw_wording = true;
        if (auto form = first_that_finds(preamble)) return form;
        manner_.saw_wording = false;
        return std::nullopt;
    }

    /// Only a search that works shows that the last number, which nothing asked for, was the
    /// target.
    std::optional<Form> find_unprompted(const text::Strings& preamble) {
        if (manner_.saw_wording) return std::nullopt;
        manner_ = {.by_words = false, .takes_silence = true};
        if (auto form = first_that_finds(preamble)) return form;
        manner_ = {};
        return std::nullopt;
    }

    /// A loop that starts at 1 asks for the target one value early, whatever the size.
    bool finds_short_reading(const text::Strings& preamble) {
        std::optional<Scene> proof;
        for (const size_t size : {6U, 3U}) {
            Session session = typist().enter({.preamble = preamble});
            if (!session.waiting()) return false;
            session.say(static_cast<long long>(size));
            for (const int value : sorted_values(size - 1)) {
                if (!session.waiting() || typist().asks_target(session.reply())) return false;
                session.say(value);
            }
            if (!session.waiting() || !typist().asks_target(session.reply())) return false;
            proof = session.since(0);
        }
        record_.short_reading = proof;
        return true;
    }

    /// If it leads to the prescribed prompt, no other asks for the target.
    Session type_small_array(const text::Strings& preamble) {
        Session session = typist().enter({.preamble = preamble});
        for (int value = 3; value < 7 && session.waiting(); ++value) session.say(value);
        return session;
    }

    [[nodiscard]] bool may_have_searched(const Session& session) const {
        const Scene scene = session.since(0);
        return std::ranges::any_of(scene.transcript->replies, [&](const Reply& reply) {
            return typist().asks_target(reply.output);
        });
    }

    /// Small rising numbers are legal in every form, so a fault on them is the program's.
    std::optional<Scene> first_fault() {
        Session session = typist().enter({});
        for (int value = 3; value < 30 && session.waiting(); ++value) {
            if (read_question(session.reply(), phrases_).is_yes_or_no()) return std::nullopt;
            session.say(value);
        }
        return is_fault(session.ending()) ? std::optional(session.since(0)) : std::nullopt;
    }

    Table& table_;
    const text::PhraseBook& phrases_;
    std::uint32_t seed_;
    Typist::Manner manner_;
    Record& record_;
};

}  // namespace

std::optional<WayToAsk> find_way_to_ask(Table& table, Record& record) {
    Finder finder(table, record);
    auto form = finder.find();
    if (!form) return std::nullopt;
    return WayToAsk{std::move(*form), finder.typist()};
}

}  // namespace labgrade::games::lookup
