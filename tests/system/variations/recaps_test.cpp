// Programs that tell of earlier moves again, in a status panel or after the game.

#include "variation.h"

namespace labgrade::test {
namespace {

using PenniesRecap = ::testing::TestWithParam<Variation>;
using GuessRecap = ::testing::TestWithParam<Variation>;

TEST_P(PenniesRecap, Fails) { expect_verdicts("pennies", "pennies.cpp", GetParam()); }
TEST_P(GuessRecap, Fails) { expect_verdicts("guess-1024", "guess.cpp", GetParam()); }

constexpr const char* kGlobals = "constexpr int kMaxTake = 5;";
constexpr const char* kLog = "constexpr int kMaxTake = 5; std::string moves;";
constexpr const char* kNewGame = "int pennies = kStartingPennies;";
constexpr const char* kClearLog = "int pennies = kStartingPennies; moves.clear();";
constexpr const char* kSubtract = "pennies -= take;";

const std::vector<Variation> kPenniesRecaps{
    {"AllMovesAreListedAfterTheGame",
     {{kGlobals, kLog},
      {kNewGame, kClearLog},
      {kSubtract,
       R"(pennies -= take; moves += " - The computer taken " + std::to_string(take) + "\n";)"},
      {"    return playersTurn;", "std::cout << moves; return playersTurn;"}}},
    {"ARefusalShowsThePanelAgain",
     {{kGlobals, kLog},
      {kNewGame, kClearLog},
      {kSubtract, "pennies -= take; moves = std::to_string(take);"},
      {R"(std::cout << "The computer takes " << take << ".\n";)", ""},
      {"        std::istringstream answer(",
       R"(if (!moves.empty()) std::cout << "The computer took " << moves << "\n";
          std::istringstream answer()"},
      {R"(not allowed.\n";)", R"(not allowed.\n"; if (take < 25) showPile(pennies);)"}}},
    {"SpectatorsTalkOfNumbersInAChat",
     {{"Pennies remaining: ", "<table> pennies: "},
      {R"(<< "The computer takes " << take << ".\n";)",
       R"(<< "<computer> i take " << take << "\n<sam> 1 is what i would have done\n"
          << "<ann> 2 more would be better\n";)"}}},
    {"TheScoreIsInTextSpeakUnderATag",
     {{R"("Wins: " << wins << ", losses: ")",
       R"("bot: so ur wins: " << wins << ", ur losses: ")"}}},
};

const std::vector<Variation> kGuessRecaps{
    {"TheBestPlayIsShownAfterAWin",
     {{"            return 1;", R"(for (int low = 1, high = upperLimit, at = 0; at != target;) {
          at = (low + high) / 2; (at < target ? low : high) = at + (at < target ? 1 : -1);
          if (at != target) cout << at << (at < target ? " -> too low\n" : " -> too high\n");
        } return 1;)"}}},
    {"ARecapIsOfferedBeforeTheResult",
     {{"    if (won) {",
       R"(cout << "See your guesses? (y/n) "; char key; cin >> key; if (won) {)"}}},
    {"AHintHasAScoreInBrackets",
     {{R"((guess < target ? "Too low.\n" : "Too high.\n"))",
       R"x("secret is " << (guess < target ? "above " : "below ") << guess << " (-10 points)\n")x"}}},
};

INSTANTIATE_TEST_SUITE_P(, PenniesRecap, ::testing::ValuesIn(kPenniesRecaps),
                         ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(, GuessRecap, ::testing::ValuesIn(kGuessRecaps),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace labgrade::test
