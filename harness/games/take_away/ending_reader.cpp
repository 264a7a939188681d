#include "games/take_away/ending_reader.h"

#include <algorithm>

namespace labgrade::games::take_away {
namespace {

constexpr int kTurnsToLearnNames = 30;
constexpr int kPlainestWords = 3;  ///< As in "the computer wins", which nobody misreads.

}  // namespace

EndingReader::EndingReader(const Case& it) : phrases_(it.phrases), sides_(it.phrases) {
    learn_names(it);
    it.for_fair_exchanges([&](const Round& round, const Exchange& exchange) {
        if (exchange.over && !round.winner) return;
        if (!exchange.over &&
            (exchange.kind == Exchange::Kind::Opening || &round - it.record.rounds.data() > 40))
            return;
        std::set<std::string>& seen = exchange.over ? endings_[*round.winner] : familiar_;
        for (std::string& clause : sides_.clauses_of(exchange.reply)) {
            if (exchange.over && text::contains(clause, " player0 ") &&
                phrases_.has("wins", clause))
                sides_.count_from_zero();
            seen.insert(std::move(clause));
        }
    });
}

text::Strings EndingReader::own_clauses(const std::string& reply, Side winner) const {
    text::Strings clauses = news(reply);
    std::erase_if(clauses, [&](auto& clause) { return follows(other(winner), clause); });
    return clauses;
}

Announcement EndingReader::read(const std::string& reply) const {
    text::Strings plain;
    text::Strings numbered;
    text::Strings shared;
    for (const std::string& clause : news(reply)) {
        const bool common = follows(Side::Human, clause) && follows(Side::Computer, clause);
        // A clause with a number is likelier to be the score than the result.
        if (!text::contains(clause, "#")) {
            (common ? shared : plain).push_back(clause);
        } else if (!common && endings_.size() == 2) {
            numbered.push_back(clause);
        }
    }
    for (const text::Strings* clauses : {&plain, &shared, &numbered}) {
        if (const Announcement said = sides_.read(*clauses); said.is_firm()) return said;
    }
    return sides_.read(plain);
}

bool EndingReader::always_names(Side winner) const {
    if (endings_.size() < 2) return false;
    return std::ranges::any_of(endings_.at(other(winner)), [&](const std::string& clause) {
        const Announcement said = sides_.read({clause});
        return follows(winner, clause) && !familiar_.contains(clause) &&
               !text::contains(clause, "#") && said.is_firm() && said.winner() == winner;
    });
}

bool EndingReader::may_address_the_winner() const {
    if (!always_names(Side::Human)) return false;
    const bool says_you = std::ranges::any_of(endings_.at(Side::Computer), [&](auto& clause) {
        // "Your winner" may go on to name the computer.
        return (phrases_.has("addressee", clause) || phrases_.has("yours", clause)) &&
               sides_.read({clause}).human_won;
    });
    text::Strings clauses = marks_of(Side::Computer);
    std::erase_if(clauses, [&](auto& each) { return phrases_.lists("circles", text::trim(each)); });
    return says_you && !sides_.read(clauses).computer_won &&
           std::ranges::any_of(clauses, [&](const std::string& clause) {
               const text::Strings words =
                   text::split(text::trim(phrases_.without("article", clause)), ' ');
               return phrases_.has("praise", clause) || words.size() == 1 ||
                      std::ranges::all_of(words, [&](auto& word) {
                          return sides_.side_of(word) == Side::Computer;
                      });
           });
}

bool EndingReader::calls_it_a_tie(const std::string& reply, Side winner) const {
    return std::ranges::any_of(own_clauses(reply, winner), [&](const std::string& clause) {
        return phrases_.has("tie", clause) && !text::contains(clause, "#");
    });
}

bool EndingReader::may_be_misread(const std::string& reply, Side winner) const {
    if (endings_.size() < 2 || sides_.read(own_clauses(reply, winner)).winner() != other(winner))
        return false;
    const bool others_are_right = sides_.read(marks_of(other(winner))).winner() == other(winner);
    return others_are_right && !std::ranges::any_of(own_clauses(reply, winner), [&](auto& each) {
               return std::ranges::count(each, ' ') <= kPlainestWords + 1 &&
                      sides_.read({each}).is_firm();
           });
}

bool EndingReader::resembles_win_of(Side side, const std::string& reply) const {
    return std::ranges::any_of(news(reply), [&](auto& clause) {
        return follows(side, clause) && !follows(other(side), clause) &&
               !text::contains(clause, "#");
    });
}

bool EndingReader::has_no_result(const std::string& reply) const {
    return endings_.size() == 2 && !marks_of(Side::Human).empty() &&
           !marks_of(Side::Computer).empty() && own_clauses(reply, Side::Human).empty() &&
           own_clauses(reply, Side::Computer).empty();
}

void EndingReader::learn_names(const Case& it) {
    int turns_left = kTurnsToLearnNames;
    it.for_fair_exchanges([&](const Round& /*round*/, const Exchange& exchange) {
        if (exchange.over || exchange.kind == Exchange::Kind::Opening || !exchange.reading.report ||
            --turns_left < 0)
            return;
        sides_.learn_computer_name(exchange.reading.report->sentence);
        sides_.learn_turn_names(clause_shapes(exchange.reply, phrases_));
    });
}

text::Strings EndingReader::marks_of(Side winner) const {
    text::Strings clauses(endings_.at(winner).begin(), endings_.at(winner).end());
    std::erase_if(clauses, [&](auto& each) {
        return familiar_.contains(each) || follows(other(winner), each) ||
               text::contains(each, "#");
    });
    return clauses;
}

bool EndingReader::follows(Side winner, const std::string& clause) const {
    return endings_.contains(winner) && endings_.at(winner).contains(clause);
}

text::Strings EndingReader::news(const std::string& reply) const {
    text::Strings clauses = sides_.clauses_of(reply);
    std::erase_if(clauses, [&](auto& clause) { return familiar_.contains(clause); });
    return clauses;
}

}  // namespace labgrade::games::take_away
