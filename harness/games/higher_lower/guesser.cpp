#include "games/higher_lower/guesser.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace labgrade::games::higher_lower {
namespace {

constexpr double kAlikePrompts = 0.6;
constexpr size_t kMostPromptsToTry = 8;
constexpr int kMostTrialsAfterLimit = 3;

/// Whether the last prompt counts on from the two before it, which a new game's would not.
bool counts_on(const Round& round) {
    if (round.guesses.size() < 3) return false;
    const auto sum_in_prompt = [&](long back) {
        const auto values =
            text::numbers(text::tokenize(text::last_line(round.guesses.rbegin()[back].reply)));
        return std::accumulate(values.begin(), values.end(), 0.0);
    };
    const double step = sum_in_prompt(0) - sum_in_prompt(1);
    return std::abs(step) == 1 && step == sum_in_prompt(1) - sum_in_prompt(2);
}

}  // namespace

Guesser::Guesser(Table& table, Record& record)
    : table_(table),
      record_(record),
      game_(std::get<HigherLowerGame>(table.spec.game)),
      phrases_(table.spec.phrases),
      interludes_(table, game_.min, game_.max) {}

bool Guesser::has_prompt_wording(const std::string& reply) const {
    return prescribed_prompt(reply, table_.spec).is_worded;
}

Stage Guesser::stage_after(const Guess& guess, size_t earlier_guesses) const {
    if (has_familiar_prompt(guess.reply)) {
        const bool has_all_guesses =
            counts_down_ &&
            prescribed_prompt(guess.reply, table_.spec).guesses_left == game_.guesses;
        return has_all_guesses ? Stage::NewGame : Stage::AtMove;
    }
    // Trying answers takes a program that plays the same game again.
    if (!record_.repeatable || announces_result(guess)) return Stage::Over;
    const bool hinted = record_.hints.said(guess.reply, guess.value).miss != Miss::Unknown ||
                        record_.hints.meant(guess.reply, guess.value) != Miss::Unknown;
    const bool guesses_remain = earlier_guesses + 1 < static_cast<size_t>(game_.guesses);
    const Question question = read_question(guess.reply, phrases_);
    if (!is_choice(question, phrases_))
        return hinted && guesses_remain ? Stage::MidGame : Stage::MayBeOver;
    const Announcement said = result_in(guess.reply);
    if ((!hinted && !phrases_.has("offers_help", question.whole)) || said.is_firm() ||
        phrases_.has("offers_game", question.whole))
        return Stage::Over;
    // After a later miss, "Sorry. Try again?" could be the offer of a new game.
    return earlier_guesses == 0 ||
                   (guesses_remain && !said.regret && !closing_questions_.contains(question.whole))
               ? Stage::MidGame
               : Stage::MayBeOver;
}

std::string Guesser::make_guess(Session& session, long long value, size_t earlier_guesses) {
    const auto stage_of = [&](const std::string& reply) {
        return stage_after({.value = value, .reply = reply}, earlier_guesses);
    };
    const auto is_made = [&](const std::string& reply) {
        return record_.hints.said(reply, value).miss != Miss::Unknown ||
               announces_result({.value = value, .reply = reply});
    };
    interludes_.make_move(session,
                          {value, stage_of, is_made, {}, value >= game_.min && value <= game_.max});
    return session.reply();
}

void Guesser::learn_first_prompt(const Session& session) {
    first_prompts_.insert(read_prompt(session.reply()));
}

bool Guesser::at_first_prompt(Session& session) {
    if (is_choice_above_prompt(session.reply(), phrases_)) return false;
    const std::string prompt = read_prompt(session.reply());
    if (first_prompts_.contains(prompt) || prompts_.contains(prompt)) return true;
    const Question question = read_question(session.reply(), phrases_);
    if (is_choice_or_menu(question, phrases_)) return false;
    if (has_prompt_wording(session.reply())) return true;
    if (phrases_.has("name", prompt) || !tried_first_prompts_.insert(prompt).second) return false;
    // Some programs draw their prompts from a list.
    const Session::Mark here = session.mark();
    const auto hint_at = [&](long long guess) {
        session.say(guess);
        const Miss miss = record_.hints.said(session.reply(), guess).miss;
        session.restore(here);
        return miss;
    };
    const Miss low = hint_at(game_.min);
    const bool is_hinted = low != Miss::Unknown && hint_at(game_.max) != low;
    if (is_hinted) first_prompts_.insert(prompt);
    return is_hinted;
}

Announcement Guesser::result_in(const std::string& reply) const {
    text::Strings clauses = clause_shapes(reply, phrases_);
    std::erase_if(clauses, [&](auto& clause) { return record_.hints.is_constant(clause); });
    return WinnerReader(phrases_).read(clauses);
}

bool Guesser::announces_result(const Guess& guess) const {
    if (has_win_wording(guess.reply, table_.spec) ||
        text::find_any(table_.spec.wording("lose.wording"), guess.reply)) {
        return true;
    }
    if (record_.hints.said(guess.reply, guess.value).miss != Miss::Unknown) return false;
    const Announcement said = result_in(guess.reply);
    return said.is_firm() || (said.praise && guess.meant == Miss::Unknown);
}

/// A loss may follow the last hint. Regret alone may be for a guess that was refused.
bool Guesser::tells_of_loss(const std::string& reply) const {
    const std::string words = text::shape(text::tokenize(reply));
    return result_in(reply).regret &&
           (phrases_.has("no_guesses_left", words) || phrases_.has("reveals", words));
}

bool Guesser::has_familiar_prompt(const std::string& reply) const {
    const std::string prompt = read_prompt(reply);
    if (prompts_.contains(prompt) || first_prompts_.contains(prompt))
        return !is_choice_above_prompt(reply, phrases_);
    if (is_choice(read_question(reply, phrases_), phrases_)) return false;
    return has_prompt_wording(reply) ||
           std::ranges::any_of(prompts_, [&](const std::string& known) {
               return text::likeness(known, prompt) >= kAlikePrompts;
           });
}

bool Guesser::try_guess(Session& session, const std::function<bool(Miss)>& is_taken) const {
    const Session::Mark here = session.mark();
    const long long guess = game_.min + (game_.max - game_.min) / 3;
    session.say(guess);
    const bool taken = is_taken(record_.hints.meant(session.reply(), guess));
    session.restore(here);
    return taken;
}

bool Guesser::takes_guess(Session& session) {
    const auto [known, is_new] = tried_prompts_.try_emplace(read_prompt(session.reply()));
    if (!is_new || tried_prompts_.size() > kMostPromptsToTry) return known->second;
    known->second = try_guess(session, [&](Miss hint) {
        return session.waiting() && has_familiar_prompt(session.reply()) && hint != Miss::Unknown &&
               record_.hints.basis() != HintReader::Basis::Bounds;
    });
    return known->second;
}

/// What follows a hint and "you lose" may be the last chance, or may only hold the window open.
bool Guesser::answers_guess(Session& session) {
    const auto [known, is_new] = tried_after_loss_.try_emplace(read_prompt(session.reply()));
    if (!is_new) return known->second;
    known->second = phrases_.has("asks_guess", known->first) || try_guess(session, [&](Miss hint) {
                        const Announcement said = result_in(session.reply());
                        return hint != Miss::Unknown || said.is_firm() || said.regret;
                    });
    return known->second;
}

/// A guess too many may have a prompt of its own, and end the game whatever it is. A list of the
/// earlier hints would be the same for both ends.
bool Guesser::hints_at_both_ends(Session& session) {
    if (table_.spec.plays("replay") || result_in(session.reply()).is_firm() ||
        speaks_of_going_on(read_question(session.reply(), phrases_), phrases_))
        return false;
    const std::string prompt = read_prompt(session.reply());
    if (extra_prompts_.contains(prompt)) return true;
    // A secret at an end of the range spoils one trial, and seldom a second.
    if (++trials_after_limit_ > kMostTrialsAfterLimit) return false;
    const Session::Mark here = session.mark();
    const auto hint_at = [&](long long guess) {
        session.say(guess);
        const Miss miss = record_.hints.meant(session.reply(), guess);
        session.restore(here);
        return miss;
    };
    if (hint_at(game_.min) != Miss::Low || hint_at(game_.max) != Miss::High) return false;
    extra_prompts_.insert(prompt);
    return true;
}

/// A new request for a guess may offer a way to quit, and then looks like a menu.
bool Guesser::is_guess_with_options(Session& session, const Round& round) {
    const Question question = read_question(session.reply(), phrases_);
    if (question.is_yes_or_no() || phrases_.has("offers_game", question.whole) ||
        closing_questions_.contains(question.whole))
        return false;
    const bool is_plain_choice = is_choice(question, phrases_);
    const long left = game_.guesses - std::ssize(round.guesses);
    if (round.last().meant == Miss::Unknown || left < 1) return !is_plain_choice;
    // The last guess need get no hint, so a trial would show nothing.
    if (left == 1) {
        const auto values = text::numbers(text::tokenize(text::last_line(session.reply())));
        return !is_plain_choice || std::ranges::count(values, game_.max) > 0;
    }
    const auto [known, is_new] = tried_menus_.try_emplace(question.whole);
    if (!is_new) return known->second;
    const Session::Mark here = session.mark();
    for (const long long guess : {game_.max - 1, game_.max - 2}) {
        session.say(guess);
        known->second =
            known->second || record_.hints.meant(session.reply(), guess) != Miss::Unknown;
        session.restore(here);
    }
    return known->second;
}

/// Whether the offer of another game stands over that game's first prompt, where a guess is taken
/// and a no is not.
bool Guesser::runs_past_question(Session& session) {
    const Question question = read_question(session.reply(), phrases_);
    const auto left = [&] {
        return prescribed_prompt(std::string(text::last_line(session.reply())), table_.spec)
            .guesses_left;
    };
    const auto no = std::ranges::find(question.options, Purpose::Quit, &Option::purpose);
    if (no == question.options.end() || left() != game_.guesses) return false;
    const auto [known, is_new] = tried_offers_.try_emplace(question.whole);
    if (!is_new) return known->second;
    const Session::Mark here = session.mark();
    known->second = std::ranges::all_of(spellings(*no, phrases_),
                                        [&](const std::string& answer) {
                                            session.say(answer);
                                            const bool plays_on =
                                                is_fault(session.ending()) ||
                                                has_prompt_wording(session.reply());
                                            session.restore(here);
                                            return plays_on;
                                        }) &&
                    try_guess(session, [&](Miss /*hint*/) { return left() != game_.guesses; });
    return known->second;
}

bool Guesser::asks_again(Session& session, const Round& round) {
    const Guess& guess = round.last();
    if (has_familiar_prompt(guess.reply)) return true;
    const Question question = read_question(guess.reply, phrases_);
    // With no replay to mistake it for, a game that reads on without a prompt has not ended.
    const auto reads_on = [&] {
        return !table_.spec.plays("replay") && !is_choice_or_menu(question, phrases_) &&
               !speaks_of_going_on(question, phrases_) && takes_guess(session);
    };
    if (announces_result(guess)) return reads_on();
    if (is_choice_or_menu(question, phrases_) && !is_guess_with_options(session, round))
        return false;
    const bool refused = phrases_.has("refusal", text::shape(text::tokenize(guess.reply)));
    // An unknown prompt, such as "Last chance:", asks for a guess only while guesses remain.
    if (std::ssize(round.guesses) >= game_.guesses) {
        return (guess.wasted && refused && phrases_.has("asks_guess", question.prompt) &&
                !result_in(guess.reply).regret) ||
               reads_on() || hints_at_both_ends(session);
    }
    if (guess.meant != Miss::Unknown && record_.hints.basis() != HintReader::Basis::Bounds)
        return !result_in(guess.reply).computer_won || answers_guess(session);
    // No prompt is learnt from a game that every guess on one side ends.
    if (prompts_.empty() && record_.hints.said(guess.reply, guess.value).firm) return true;
    return refused || (guess.wasted && question.options.size() < 2) || takes_guess(session);
}

/// A question, such as "See your guesses?", may stand between the last guess and the result.
bool Guesser::see_result(Session& session) const {
    if (table_.spec.plays("replay") || !session.waiting() || result_in(session.reply()).is_firm())
        return false;
    const Question question = read_question(session.reply(), phrases_);
    if (speaks_of_going_on(question, phrases_)) return false;
    const Session::Mark here = session.mark();
    session.go_on(question.is_yes_or_no() ? question.answer_for(false) : "1");
    if (!is_fault(session.ending()) && (!session.waiting() || result_in(session.reply()).is_firm()))
        return true;
    session.restore(here);
    return false;
}

Round Guesser::play(Session& session, const Plan& plan) {
    const auto halvings = std::bit_width(static_cast<unsigned>(game_.max - game_.min + 1));
    const size_t most_guesses = static_cast<size_t>(game_.guesses) + halvings + 6;
    const size_t first = session.position();
    Round round;
    round.first_prompt = session.reply();
    round.meant_to_lose = plan.kind != Plan::Kind::Win || plan.win_on > game_.guesses;
    round.steered = plan.steer.has_value();
    round.stop = Round::Stop::Endless;
    session.steer({});
    while (round.guesses.size() < most_guesses) {
        const long long value = next_guess(round, plan, game_);
        const bool in_range = value >= game_.min && value <= game_.max;
        const size_t prompt = session.position();
        const std::string reply = make_guess(session, value, round.guesses.size());
        const bool wasted = !in_range || !round.open.admits(value);
        // A guess that was ruled out may get a remark, which shares a word with a hint by chance.
        const Miss meant = wasted && record_.hints.basis() == HintReader::Basis::Words
                               ? record_.hints.said(reply, value).miss
                               : record_.hints.meant(reply, value);
        round.guesses.push_back({value, reply, meant, wasted, session.since(prompt)});
        if (session.waiting() && announces_result(round.last()) && runs_past_question(session)) {
            round.stop = Round::Stop::Restarts;
            break;
        }
        if (!session.waiting() || !asks_again(session, round)) {
            if (see_result(session)) {
                round.guesses.back().reply = session.reply();
                round.guesses.back().scene = session.since(prompt);
            }
            round.stop = is_fault(session.ending()) ? Round::Stop::Fault : Round::Stop::Over;
            if (session.waiting()) closing_questions_.insert(read_question(reply, phrases_).whole);
            break;
        }
        if (announces_result(round.last()) ||
            (std::ssize(round.guesses) == game_.guesses && tells_of_loss(reply))) {
            // If the same guess gets the same news, the game did not end.
            session.say(value);
            const Guess repeated{value, session.reply(),
                                 record_.hints.meant(session.reply(), value)};
            const bool has_no_guesses = prescribed_prompt(reply, table_.spec).guesses_left == 0;
            const bool is_new_game = !has_no_guesses && session.waiting() &&
                                     has_familiar_prompt(reply) &&
                                     has_familiar_prompt(repeated.reply) &&
                                     !announces_result(repeated) && !counts_on(round);
            round.stop = is_new_game ? Round::Stop::Restarts : Round::Stop::GoesOn;
            break;
        }
        if (in_range) round.open.narrow(value, round.last().meant);
    }
    round.scene = session.since(first);
    return round;
}

}  // namespace labgrade::games::higher_lower
