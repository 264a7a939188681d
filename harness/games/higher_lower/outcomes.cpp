#include "games/higher_lower/outcomes.h"

#include <algorithm>
#include <map>

namespace labgrade::games::higher_lower {
namespace {

constexpr long kMostTokensBeforeGuess = 4;

/// How often each clause follows one kind of ending.
struct Usage {
    std::map<std::string, int> counts;
    int endings = 0;

    void add(const text::Strings& clauses) {
        ++endings;
        for (const std::string& clause : std::set(clauses.begin(), clauses.end())) ++counts[clause];
    }

    [[nodiscard]] double share(const std::string& clause) const {
        return counts.contains(clause) ? 1.0 * counts.at(clause) / endings : 0;
    }

    [[nodiscard]] bool marks(const std::string& clause, const Usage& rival) const {
        return share(clause) >= 0.75 && rival.endings > 0 && rival.share(clause) <= 0.2;
    }
};

/// The reply, less new lines such as "512 - too low", which start with another guess than this.
std::string without_recap(const Guess& guess, const std::set<std::string>& usual_lines) {
    text::Strings lines = text::split(guess.reply, '\n');
    std::erase_if(lines, [&](const std::string& line) {
        const text::Tokens tokens = text::tokenize(line);
        const auto first = std::ranges::find_if(tokens, &text::Token::is_number);
        return first != tokens.end() && first - tokens.begin() < kMostTokensBeforeGuess &&
               first->value != guess.value && !usual_lines.contains(text::shape(tokens));
    });
    return text::join(lines, "\n");
}

bool is_regular(const Round& round, const HintReader& hints, int allowed) {
    const bool hints_readable = hints.basis() != HintReader::Basis::Nothing;
    return std::ranges::none_of(round.guesses, [&](const Guess& guess) {
        const bool needs_hint =
            &guess != &round.last() && &guess - round.guesses.data() + 1 != allowed;
        return guess.wasted || (hints_readable && needs_hint && guess.meant == Miss::Unknown);
    });
}

/// Hints that lie or cannot be read may lead a game that was meant to be lost to the secret.
bool is_stumbled_win(const Outcome& outcome, const std::vector<Outcome>& outcomes) {
    const auto is_like_win = [&](const Outcome& other) {
        return !other.round->meant_to_lose && other.length() == 1 && other.news == outcome.news;
    };
    const auto is_longer_loss = [&](const Outcome& other) {
        return other.round->meant_to_lose && other.length() > outcome.length() &&
               other.news != outcome.news;
    };
    return std::ranges::any_of(outcomes, is_like_win) &&
           std::ranges::any_of(outcomes, is_longer_loss);
}

int usual_length_of_loss(const std::vector<Outcome>& outcomes, int otherwise) {
    std::map<int, int> lengths;
    for (const Outcome& each : outcomes) {
        if (each.round->meant_to_lose && each.regular && !is_stumbled_win(each, outcomes))
            lengths[each.length()] += each.round->number == 0 ? 100 : 1;
    }
    const auto most = std::ranges::max_element(
        lengths, {}, [](auto& entry) { return std::pair(entry.second, entry.first); });
    return most == lengths.end() ? otherwise : most->first;
}

/// With no limit on guesses, a game that was meant to be lost ends as a win.
bool is_slow_win(const Outcome& outcome, const WinnerReader& reader) {
    text::Strings unscored = outcome.news;
    std::erase_if(unscored, [](auto& clause) { return text::contains(clause, "#"); });
    return !outcome.round->last().wasted && reader.read(unscored).winner() == Side::Human;
}

/// For a program whose loss is in words of its own.
bool has_all_words_of_loss(const Outcome& outcome, const Usage& losses, const Usage& wins,
                           const text::PhraseBook& phrases) {
    text::Strings words;
    for (const auto& [clause, count] : losses.counts) {
        if (losses.marks(clause, wins)) words.push_back(clause);
    }
    // "Game over" may follow any last guess.
    return (WinnerReader(phrases).read(words).computer_won ||
            phrases.has("failure", text::join(words, ""))) &&
           std::ranges::all_of(words,
                               [&](auto& clause) { return text::has(outcome.news, clause); });
}

/// If every loss is told as a win, the words show nothing of how a full game was counted.
void settle_praised_losses(Outcomes& outcomes, const WinnerReader& reader,
                           const HigherLowerGame& game) {
    const auto is_full = [&](const Outcome& each) { return each.length() == outcomes.limit; };
    const bool hints_only_misses = std::ranges::any_of(
        outcomes.all, [](const Outcome& each) { return each.length() == 1 && !each.hinted; });
    const auto is_missed = [&](const Outcome& each) {
        return each.round->last().wasted || (hints_only_misses && each.hinted);
    };
    bool any = false;
    for (const Outcome& each : outcomes.all) {
        // A guess that is out of range may have hit a secret that is too.
        const long long last = each.round->last().value;
        if (!is_full(each) || !is_missed(each) || last < game.min || last > game.max) continue;
        if (!each.as_win && reader.read(each.news).winner() != Side::Human) return;
        any = true;
    }
    for (Outcome& each : outcomes.all) {
        if (!any || !is_full(each)) continue;
        each.as_win = each.certain && !is_missed(each);
        each.as_loss = is_missed(each) || (each.round->meant_to_lose && !each.certain);
    }
}

const Round* find_unrewarded_start(const Record& record, const std::vector<Outcome>& outcomes) {
    if (!record.repeatable) return nullptr;
    std::map<std::uint32_t, std::map<long long, std::set<int>>> winning_turns;
    for (const Outcome& each : outcomes) {
        if (each.round->is_unsteered_first() && each.won())
            winning_turns[each.round->seed()][each.round->last().value].insert(each.length());
    }
    for (const Outcome& each : outcomes) {
        if (!each.round->is_unsteered_first() || (each.length() == 1 && !each.lost())) continue;
        // One win alone could be of a secret that changes from guess to guess.
        const auto& winners = winning_turns[each.round->seed()];
        if (winners.size() == 1 && winners.begin()->second.size() > 1 &&
            winners.contains(each.round->guesses.front().value))
            return each.round;
    }
    return nullptr;
}

}  // namespace

std::optional<long long> Outcomes::known_secret(const Round& round) const {
    const auto known = secrets.find(round.seed());
    return round.is_unsteered_first() && known != secrets.end() ? std::optional(known->second)
                                                                : std::nullopt;
}

bool Outcomes::ever_won() const { return std::ranges::any_of(all, &Outcome::as_win); }

bool Outcomes::says_nothing_new(const Outcome& outcome) const {
    return std::ranges::all_of(outcome.news, [&](auto& clause) { return common.contains(clause); });
}

bool Outcomes::is_ended_by_leftover(const Outcome& outcome) const {
    return outcome.round->number > 0 && outcome.hinted && outcome.length() == 1 &&
           std::ranges::any_of(all, [](const Outcome& first) {
               return first.round->number == 0 && first.length() == 1 && first.won() &&
                      !first.hinted;
           });
}

Outcomes read_outcomes(const Record& record, const Spec& spec) {
    const auto& game = std::get<HigherLowerGame>(spec.game);
    const WinnerReader reader(spec.phrases);
    Outcomes outcomes;
    std::map<Miss, Usage> misses;
    const auto marks_a_side = [&](const std::string& clause) {
        return misses[Miss::Low].marks(clause, misses[Miss::High]) ||
               misses[Miss::High].marks(clause, misses[Miss::Low]);
    };
    constexpr size_t kRoundsToLearnFrom = 100;
    constexpr size_t kRoundsToLearnLines = 8;
    std::set<std::string> usual_lines;
    for (size_t i = 0; i < std::min(record.rounds.size(), kRoundsToLearnFrom); ++i) {
        for (const Guess& guess : record.rounds[i].guesses) {
            if (&guess == &record.rounds[i].last()) continue;
            const text::Strings clauses = clause_shapes(guess.reply, spec.phrases);
            outcomes.familiar.insert(clauses.begin(), clauses.end());
            misses[guess.meant].add(clauses);
            if (i < kRoundsToLearnLines) {
                for (const text::Tokens& line : text::tokenize_lines(guess.reply))
                    usual_lines.insert(text::shape(line));
            }
        }
    }
    for (const Round& round : record.rounds) {
        if (!round.has_result()) continue;
        Outcome outcome{.round = &round, .news = clause_shapes(round.last().reply, spec.phrases)};
        const text::Strings told =
            clause_shapes(without_recap(round.last(), usual_lines), spec.phrases);
        outcome.hinted = std::ranges::any_of(told, [&](const std::string& clause) {
            if (!outcomes.familiar.contains(clause)) return false;
            // A bare "Lower" may point either way, but is a hint if it marks one side of the
            // misses.
            const Said said = read_hint_clause(clause, spec.phrases);
            return said.firm || (said.miss != Miss::Unknown && marks_a_side(clause));
        });
        std::erase_if(outcome.news,
                      [&](auto& clause) { return outcomes.familiar.contains(clause); });
        const long long value = round.last().value;
        outcome.certain =
            !round.last().wasted && round.open.low + 1 == value && round.open.high - 1 == value;
        outcome.regular = is_regular(round, record.hints, game.guesses);
        outcome.cut_short = record.hints.said(round.last().reply, value).miss != Miss::Unknown &&
                            reader.read(outcome.news).winner() == Side::Computer;
        outcomes.all.push_back(std::move(outcome));
    }
    outcomes.limit = usual_length_of_loss(outcomes.all, game.guesses);

    Usage wins;
    Usage losses;
    for (const Outcome& each : outcomes.all) {
        if (each.round->meant_to_lose && each.length() == outcomes.limit &&
            !is_slow_win(each, reader))
            losses.add(each.news);
        if (!each.round->meant_to_lose && each.regular && each.length() < outcomes.limit &&
            !each.cut_short)
            wins.add(each.news);
    }
    for (const auto& [clause, count] : wins.counts) {
        if (wins.share(clause) > 0.5 && losses.share(clause) > 0.5) outcomes.common.insert(clause);
    }
    for (Outcome& each : outcomes.all) {
        const Guess& last = each.round->last();
        each.as_win = has_win_wording(last.reply, spec);
        each.has_loss_wording =
            text::find_any(spec.wording("lose.wording"), last.reply).has_value();
        each.as_loss =
            each.has_loss_wording || (each.as_win && each.length() == outcomes.limit &&
                                      has_all_words_of_loss(each, losses, wins, spec.phrases));
        if (each.as_win || each.as_loss) continue;
        each.as_win = std::ranges::any_of(each.news,
                                          [&](auto& clause) { return wins.marks(clause, losses); });
        each.as_loss = std::ranges::any_of(
            each.news, [&](auto& clause) { return losses.marks(clause, wins); });
        text::Strings own = each.news;
        std::erase_if(own, [&](auto& clause) { return outcomes.common.contains(clause); });
        // A remark on the number of guesses follows a loss and a late win alike.
        if (each.as_win && each.as_loss) {
            const Announcement said = reader.read(own);
            each.as_loss = said.computer_won || said.regret;
        }
        if (each.as_win || each.as_loss) continue;
        if (each.length() < outcomes.limit && !last.wasted && each.round->number == 0) {
            each.as_win = true;
        } else if (const auto winner = reader.read(own).winner()) {
            (winner == Side::Human ? each.as_win : each.as_loss) = true;
        } else if (each.length() < outcomes.limit) {
            each.as_win = !last.wasted;
        } else {
            // A silent loss, or a right last guess that gets the same silence.
            each.as_loss =
                last.wasted || (own.empty() && wins.counts.size() > outcomes.common.size());
            each.as_win = each.certain && !own.empty();
        }
    }
    for (Outcome& each : outcomes.all) {
        each.dropped = outcomes.is_ended_by_leftover(each) && outcomes.says_nothing_new(each);
        if (each.dropped) std::tie(each.as_win, each.as_loss) = std::pair(false, true);
    }
    if (spec.plays("result")) settle_praised_losses(outcomes, reader, game);
    outcomes.unrewarded_start = find_unrewarded_start(record, outcomes.all);
    for (const Outcome& each : outcomes.all) {
        if (record.repeatable && each.round->is_unsteered_first() && each.won() &&
            each.length() == 1)
            outcomes.secrets[each.round->seed()] = each.round->last().value;
    }
    return outcomes;
}

}  // namespace labgrade::games::higher_lower
