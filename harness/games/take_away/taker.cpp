#include "games/take_away/taker.h"

#include <algorithm>

namespace labgrade::games::take_away {
namespace {

using Kind = Exchange::Kind;

constexpr double kAlikePrompts = 0.7;

bool is_one_key(int move) { return move >= 0 && move <= 9; }

bool names_winner(const std::string& reply, const text::PhraseBook& phrases) {
    return WinnerReader(phrases).read(clause_shapes(reply, phrases)).is_firm();
}

/// Whether the move that was read as the computer's comes after the pile is refilled.
bool reports_next_game(const Exchange& exchange) {
    const Reading& reading = exchange.reading;
    return reading.report && std::ranges::any_of(reading.displays, [&](const Display& display) {
               return display.value() > exchange.before && display.order < reading.report->order;
           });
}

/// Whether the computer's report leads to the circles that are left, and not to the number.
bool report_fits_circles(const Exchange& exchange) {
    const auto& report = exchange.reading.report;
    return report && exchange.faced && exchange.left_is_shown &&
           !exchange.reading.displays.empty() && exchange.computer_move() != report->value &&
           exchange.reading.displays.back().circles == *exchange.faced - report->value;
}

/// Through the first line that names one.
std::string up_to_winner(const std::string& reply, const text::PhraseBook& phrases) {
    text::Strings lines = text::split(reply, '\n');
    const auto result =
        std::ranges::find_if(lines, [&](auto& line) { return names_winner(line, phrases); });
    if (result != lines.end()) lines.erase(result + 1, lines.end());
    return text::join(lines, "\n");
}

/// Whether a longer number, such as 12 or -1, was played as one of its digits.
bool took_one_digit(const Exchange& exchange) {
    if (exchange.refused || is_one_key(exchange.move)) return false;
    return std::ranges::any_of(exchange.reading.displays, [&](const Display& display) {
        const int fall = exchange.before - display.value();
        return fall > 0 && is_one_key(fall) &&
               text::contains(std::to_string(exchange.move), std::to_string(fall));
    });
}

/// A prompt or a status panel that holds the computer's last move is shown again after a refusal.
bool repeats_old_report(const Exchange& exchange, const std::string& asked) {
    const auto& report = exchange.reading.report;
    if (!report || text::last_line(exchange.reply) != text::last_line(asked)) return false;
    const std::vector<Display>& displays = exchange.reading.displays;
    const bool is_unchanged = !displays.empty() && std::ranges::all_of(displays, [&](auto& each) {
        return each.value() == exchange.before;
    });
    return text::contains(is_unchanged ? asked : text::last_line(asked), report->sentence);
}

}  // namespace

Taker::Taker(Table& table)
    : table_(table),
      game_(std::get<TakeAwayGame>(table.spec.game)),
      phrases_(table.spec.phrases),
      reader_(game_, phrases_),
      interludes_(table, game_.min_take, game_.max_take) {}

void Taker::take(Session& session, int pile, int move) {
    const bool leaves_few = pile - move <= game_.largest_endgame();
    const auto stage_of = [&](const std::string& reply) {
        if (has_move_prompt(reply)) return Stage::AtMove;
        if (phrases_.has("offers_game", read_question(reply, phrases_).whole) ||
            names_winner(reply, phrases_))
            return Stage::Over;
        const bool is_out_of_range = move < game_.min_take || move > game_.max_take;
        // With no pile shown, all moves have one result, and so a retry would pass for a pause.
        if (quirks_.shows_no_pile && (is_out_of_range || move > pile)) return Stage::AtMove;
        // An illegal move can end the game as well, in a program that does not check.
        const bool refused =
            is_out_of_range && phrases_.has("refusal", text::shape(text::tokenize(reply)));
        return (leaves_few && !refused) || end_prompts_.contains(read_prompt(reply))
                   ? Stage::MayBeOver
                   : Stage::MidGame;
    };
    const auto is_made = [&](const std::string& reply) {
        const Reading reading = PileReader(reader_).read(reply, move);
        return names_winner(reply, phrases_) ||
               std::ranges::any_of(reading.displays,
                                   [&](auto& each) { return each.value() < pile; });
    };
    const bool is_legal = move >= game_.min_take && move <= std::min(game_.max_take, pile);
    const auto is_same_game = [&](const std::string& reply) {
        const std::vector<Display> shown = PileReader(reader_).read(reply, move).displays;
        return is_legal && !shown.empty() && shown.back().value() > 0 &&
               shown.back().value() < pile && has_move_prompt(reply) &&
               !names_winner(reply, phrases_);
    };
    interludes_.make_move(session, {move, stage_of, is_made, is_same_game, is_legal});
}

bool Taker::has_move_prompt(const std::string& reply) const {
    const std::string prompt = read_prompt(reply);
    if (prompts_.contains(prompt)) return true;
    return !end_prompts_.contains(prompt) &&
           std::ranges::any_of(prompts_,
                               [&](const std::string& known) {
                                   // "1 left: o. How many?" is read as one sentence.
                                   return text::likeness(known, prompt) >= kAlikePrompts ||
                                          (prompt.ends_with(known) &&
                                           phrases_.has("asks_move", known) &&
                                           !phrases_.has("again", prompt));
                               }) &&
           !is_choice(read_question(reply, phrases_), phrases_);
}

bool Taker::is_menu(const std::string& reply) const {
    const Question question = read_question(reply, phrases_);
    const bool asks_who_starts = question.whole != question.prompt && question.options.empty() &&
                                 phrases_.has("first", question.asked);
    if (asks_who_starts || is_choice_above_prompt(reply, phrases_)) return true;
    return (is_choice(question, phrases_) || question.whole != question.prompt) &&
           std::ranges::any_of(question.options, [&](const Option& option) {
               return phrases_.has("computer", option.label) ||
                      phrases_.has("quit", option.label) || phrases_.has("first", option.label);
           });
}

bool Taker::takes_moves(Session& session, const std::string& question) {
    const std::vector<Display> shown = reader_.read(session.reply(), {}).displays;
    if (shown.empty() || shown.back().value() < game_.pile - game_.max_take) return false;
    const auto [known, is_new] = tried_questions_.try_emplace(question);
    if (!is_new) return known->second;
    const int pile = shown.back().value();
    const Session::Mark here = session.mark();
    const auto takes = [&](int move) {
        take(session, pile, move);
        const std::vector<Display> after = reader_.read(session.reply(), move).displays;
        session.restore(here);
        return !after.empty() && after.front().value() == pile - move;
    };
    return known->second = takes(game_.max_take) && takes(game_.min_take);
}

bool Taker::at_first_move(Session& session) {
    const std::string reply = session.reply();
    const std::string prompt = read_prompt(reply);
    // "Try again:" may refuse the answer to any question.
    if (prompt == retry_prompt_ && reader_.read(reply, {}).displays.empty()) return false;
    if (!prompts_.contains(prompt)) {
        if (is_choice_or_menu(read_question(reply, phrases_), phrases_) ||
            !takes_moves(session, prompt))
            return false;
        prompts_.insert(prompt);
    }
    // A menu may share a prompt such as "Your choice:" with the game. Numbered moves are no menu,
    // and nor is a score such as "You: 1  CPU: 2".
    return !is_menu(reply) || !is_menu(reader_.after_last_news(reply)) ||
           takes_moves(session, read_question(reply, phrases_).whole);
}

/// Taking all that remain may be refused at a prompt of its own, and then a smaller move works.
void Taker::try_prompt_after_taking_all(Session& session, int pile) {
    if (!session.waiting() || has_move_prompt(session.reply()) ||
        names_winner(session.reply(), phrases_))
        return;
    const Question question = read_question(session.reply(), phrases_);
    if (is_choice_or_menu(question, phrases_) ||
        !tried_after_taking_all_.insert(question.whole).second)
        return;
    const Session::Mark here = session.mark();
    const int left = pile - game_.min_take;
    take(session, pile, game_.min_take);
    const std::vector<Display> after = reader_.read(session.reply(), game_.min_take).displays;
    if (after.empty() ? left == 1 && session.waiting() && names_winner(session.reply(), phrases_)
                      : after.front().value() == left)
        prompts_.insert(question.prompt);
    session.restore(here);
}

bool Taker::is_over(const Exchange& exchange, const Session& session) const {
    if (!session.waiting()) return true;
    const auto& displays = exchange.reading.displays;
    const bool refilled = !displays.empty() && displays.back().value() > exchange.before &&
                          exchange.before - exchange.move <= game_.largest_endgame() &&
                          exchange.move > 0;
    if (refilled) return true;
    const Question question = read_question(exchange.reply, phrases_);
    if (is_choice(question, phrases_)) return true;
    // One prompt may serve for the moves, and for the choice between another game and quitting.
    if (has_move_prompt(exchange.reply))
        return exchange.kind == Kind::Legal &&
               exchange.before - exchange.move <= game_.winning_remainder() &&
               phrases_.has("quit", text::shape(text::tokenize(exchange.reply))) &&
               names_winner(exchange.reply, phrases_);
    if (end_prompts_.contains(question.prompt) || names_winner(exchange.reply, phrases_))
        return true;
    const int pile = displays.empty() ? exchange.before - exchange.move : displays.back().value();
    if (exchange.kind != Kind::Legal && (displays.empty() || pile == exchange.before)) return false;
    return pile < 1 || exchange.before - exchange.move <= game_.winning_remainder() ||
           (pile == 1 && question.options.size() >= 2);
}

Exchange Taker::best_reading(const Exchange& unread,
                             const std::function<bool(const Exchange&)>& ends_game) const {
    const auto followed = [&](Exchange exchange) {
        exchange.over = ends_game(exchange);
        follow_pile(exchange, game_, quirks_);
        return exchange;
    };
    Exchange whole = followed(unread);
    if (reader_.glyph().empty() || (keeps_the_rules(whole, game_) && !report_fits_circles(whole)))
        return whole;
    // A number in a hint or in the rules can pass for the pile, but has no circles beside it.
    // A border of circles has no number, and a stray zero stands where no pile has stood.
    Exchange rest = unread;
    for (const auto is_stray : std::initializer_list<bool (*)(const Display&)>{
             [](const Display& each) { return !each.circles && each.value() >= 0; },
             [](const Display& each) { return !each.number; },
             [](const Display& each) { return !each.is_familiar; }}) {
        std::erase_if(rest.reading.displays, is_stray);
        if (rest.reading.displays.empty() && rest.is_fair()) break;
        if (Exchange part = followed(rest);
            keeps_the_rules(part, game_) && !report_fits_circles(part))
            return part;
    }
    // Where the number and the circles disagree, either may be the pile, shown beside a slip.
    if (!whole.is_fair()) return whole;
    for (const auto shown_as : {&Display::number, &Display::circles}) {
        Exchange part = unread;
        std::erase_if(part.reading.displays,
                      [&](const Display& each) { return !(each.*shown_as) && each.value() > 0; });
        for (Display& each : part.reading.displays) {
            if (each.*shown_as && each.number != each.*shown_as) each.number.reset();
        }
        if (part = followed(part);
            !part.piles.empty() && keeps_the_rules(part, game_) && !report_fits_circles(part))
            return part;
    }
    return whole;
}

Exchange Taker::make_move(Session& session, Kind kind, int pile, int move) {
    const size_t prompt = session.position();
    const std::string asked = session.reply();
    take(session, pile, move);
    if (move == pile && pile > game_.min_take) try_prompt_after_taking_all(session, pile);
    Exchange exchange{.kind = kind, .before = pile, .move = move, .reply = session.reply()};
    exchange.reading = reader_.read(exchange.reply, move);
    exchange.scene = session.since(prompt);
    if (kind != Kind::Legal && repeats_old_report(exchange, asked)) exchange.reading.report.reset();
    exchange = best_reading(exchange, [&](const Exchange& each) { return is_over(each, session); });
    if (exchange.over && reports_next_game(exchange)) {
        exchange.reading = reader_.read(up_to_winner(exchange.reply, phrases_), move);
        exchange.faced = exchange.left = std::nullopt;
        exchange.left_is_shown = false;
        exchange = best_reading(exchange, [](const Exchange& /*each*/) { return true; });
    }
    if (const auto taken = exchange.computer_move();
        taken && exchange.piles.size() == 2 && !exchange.over && keeps_the_rules(exchange, game_))
        reader_.note_move(exchange.reply, *taken);
    if (exchange.over && kind == Kind::Legal && session.waiting() &&
        pile - move <= game_.winning_remainder() &&
        !prompts_.contains(read_prompt(exchange.reply))) {
        end_prompts_.insert(read_prompt(exchange.reply));
    }
    return exchange;
}

int Taker::legal_move(int pile, Plan plan) {
    std::vector<int> moves;
    for (int move = game_.min_take; move <= std::min(game_.max_take, pile); ++move) {
        if (!refused_moves_.contains(move == pile && pile > 1 ? 0 : move)) moves.push_back(move);
    }
    if (moves.empty()) return std::min(game_.min_take, pile);
    const int cycle = game_.min_take + game_.max_take;
    const auto merit = [&](int move) {
        const int left = pile - move;
        const bool winning = left % cycle == game_.winning_remainder();
        if (plan == Plan::Smallest) return -move * 1000;
        if (plan == Plan::Win && winning) return 1000000;
        if (plan == Plan::Lose && (winning || left == 0)) return -1000000;
        // The computer is to leave the player 2 to 4, which it does only from a large pile.
        if (plan == Plan::Overdraw && left > game_.largest_endgame() && left < 2 * game_.max_take)
            return 1000000;
        // Against perfect play, only winning moves keep such a pile within reach.
        if (plan == Plan::Overdraw && winning && left > game_.largest_endgame()) return 1000;
        return -tries_[{pile, move}] * 100;
    };
    std::rotate(moves.begin(), moves.begin() + table_.dice.below(std::ssize(moves)), moves.end());
    const int move = *std::ranges::max_element(moves, {}, merit);
    ++tries_[{pile, move}];
    return move;
}

/// Returns whether they were all refused.
bool Taker::try_illegal_moves(Session& session, Round& round, int pile, Plan plan) {
    std::vector<int> moves;
    if (plan == Plan::OutOfRange) {
        const std::vector<int> illegal{game_.max_take + 1, game_.min_take - 1, -1,
                                       game_.max_take + 4, -game_.max_take,    game_.max_take + 7,
                                       game_.max_take + 1};
        // A long streak finds a limit on retries. A short one leaves a pile to be counted, should
        // refused numbers be taken after all.
        const bool is_long = round.exchanges.size() == 1 && out_of_range_rounds_++ % 2 == 0;
        const size_t count = is_long ? 6 : 1 + illegal_tries_ % 3;
        for (size_t i = 0; i < count; ++i)
            moves.push_back(illegal[illegal_tries_++ % illegal.size()]);
    } else if (plan == Plan::Overdraw && pile < game_.max_take) {
        // Two checks in a row each let through what the other was to catch, so the kinds are mixed.
        const int too_few = game_.min_take - 1;
        const std::vector<std::vector<int>> tries{
            {pile + 1, pile + 1, too_few}, {game_.max_take, pile + 1}, {too_few, pile + 1}};
        moves = tries[overdraws_++ % tries.size()];
    }
    for (const int move : moves) {
        if (reads_keys_ && !is_one_key(move)) continue;
        round.fair = false;
        const bool in_range = move >= game_.min_take && move <= game_.max_take;
        const Kind kind = in_range ? Kind::Overdraw : Kind::OutOfRange;
        Exchange exchange = make_move(session, kind, pile, move);
        if (table_.may_read_keys && took_one_digit(exchange)) {
            reads_keys_ = true;  // Its player could not have typed that number.
            return false;
        }
        if (!round.exchanges.emplace_back(std::move(exchange)).refused) return false;
    }
    return true;
}

Exchange Taker::read_opening(const Scene& lead) {
    Exchange opening{.reply = lead.text(), .scene = lead};
    opening.reading = reader_.read(opening.reply, {});
    return best_reading(opening, [](const Exchange& /*each*/) { return false; });
}

void Taker::decide_winner(Round& round) const {
    const Exchange& last = round.exchanges.back();
    if (last.kind != Kind::Legal) return;
    const int mine = last.faced.value_or(last.before - last.move);
    const Side taker_of_last =
        mine == 0 || (mine > 1 && last.left == 1) ? Side::Human : Side::Computer;
    if (mine <= 1 || last.left == 1 || last.left == 0) {
        round.winner = game_.last_loses ? other(taker_of_last) : taker_of_last;
    }
}

Round Taker::play(Session& session, const Scene& lead, Plan plan) {
    Round round;
    const Exchange& opening = round.exchanges.emplace_back(read_opening(lead));
    round.starter = opening.faced ? Side::Computer : Side::Human;
    int pile = opening.left.value_or(opening.before);
    bool just_refused = false;
    for (int turn = 0; turn < game_.pile + 10 && pile > 0; ++turn) {
        if (!just_refused && !try_illegal_moves(session, round, pile, plan)) break;
        const int move = legal_move(pile, plan);
        const Exchange& exchange =
            round.exchanges.emplace_back(make_move(session, Kind::Legal, pile, move));
        if (exchange.over || (exchange.refused && (just_refused || pile == 1))) break;
        just_refused = exchange.refused;
        if (exchange.refused) {
            refused_moves_.insert(move == pile ? 0 : move);  // 0 stands for taking all that remain.
        } else {
            pile = exchange.left.value_or(exchange.faced.value_or(0));
        }
    }
    const Exchange& last = round.exchanges.back();
    round.finished = last.over && !is_fault(session.ending());
    round.restarts = round.finished && session.waiting() && at_first_move(session);
    if (round.finished) decide_winner(round);
    round.scene = session.since(lead.first);
    return round;
}

}  // namespace labgrade::games::take_away
