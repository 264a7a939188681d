#include "variation.h"

namespace labgrade::test {
namespace {

using Guess100 = ::testing::TestWithParam<Variation>;

TEST_P(Guess100, Fails) { expect_verdicts("guess-100", "guess.cpp", GetParam()); }

const std::vector<Variation> kGuess100{
    {"AnyLastGuessEndsInGameOverBesideALossInOtherWords",
     {{"if (*guess == secret) {",
       R"(if (left == 1) std::cout << "Game over.\n"; if (*guess == secret) {)"},
      {"Sorry, you ran out of guesses. The number was ", "It was "},
      {R"("You guessed it!\n")", R"("You guessed it! It was " << secret << "\n")"}},
     {"lose.wording"}},
    {"TheCountRunsIntoTheTopOfTheRange", {{R"(<< " (" << left)", "<< left"}}, {"prompt.wording"}},
    {"SwappedAnswersToAQuestionThatTrailsOff",
     {{"Want to play again? (y/n)", "Want to play again... yes or no?"},
      {"answer == 'y' || answer == 'Y'", "answer == 'n'"}},
     {"replay"}},
    {"TheNumberIsTooHighThanTheGuess",
     {{"Too low, try a higher number", "The number is too high than the guess"},
      {"Too high, try a lower number", "The number is too low than the guess"}}},
    {"AHighGuessEndsTheGameAtAnOfferToRepeatIt",
     {{"Want to play again? (y/n)", "Do you want to repeat the game? (Y/T) :"},
      {R"(lower number\n");)", R"(lower number\n"); if (*guess > secret) return true;)"}},
     {"win"}},
    {"NumberedPromptsGoOnAfterTheLoss",
     {{"left > 0; --left", "; --left"},
      {R"(<< "Guess a number)", R"x(<< 11 - left << ") Guess a number)x"},
      {"        std::cout << (*guess < secret",
       R"(if (left == 1) std::cout << "Sorry, you ran out of guesses. The number was " << secret << '\n'; else std::cout << (*guess < secret)"}},
     {"guess.limit"}},
    {"TheAnswerIsNeverReadAndTheNextGameBegins",
     {{R"("Want to play again? (y/n) ")", R"("To continue, press y. To exit, press n. -->> ")"},
      {"    std::getline(std::cin, line);\n", ""},
      {"answer = 'n'", "answer = 'y'"}},
     {"replay"}},
    {"TheCountFallsByTwo", {{"--left", "left -= 2"}}, {"countdown"}},
    {"TheLowestGuessIsOutOfRange",
     {{"            return guess;", R"(if (guess > 1) return guess;
            std::cout << "Out of range.\n"; continue;)"}},
     {"win"}},
    {"ALossInOwnWordsRunsIntoTheNextGame",
     {{" && wantsAnotherGame()", ""},
      {"Sorry, you ran out of guesses. The number was ", "Out of turns! The answer: "}},
     {"lose.wording", "replay"}},
    {"TheResultHoldsTheWindowOpen",
     {{"&& wantsAnotherGame();", "&& std::cin.get() < 0;"}},
     {"replay"}},
    {"BothEndsAreRefused",
     {{"if (*guess == secret) {", R"(if (*guess <= 1 || *guess >= 100) {
        std::cout << "Out of range\n"; ++left; continue; } if (*guess == secret) {)"}},
     {"win"}},
    {"ALossShowsTheTopOfWhatIsLeft",
     {{"bool playGame(int secret) {", "bool playGame(int secret) { int top = kLimit;"},
      {"if (*guess == secret) {",
       "if (*guess > secret && *guess <= top) top = *guess - 1; if (*guess == secret) {"},
      {R"(was " << secret)", R"(was " << top)"}},
     {"reveal"}},
    {"NeitherTheSecretNorTheCountIsReset",
     {{"for (int left = kGuesses; left > 0; --left) {",
       "static int left = kGuesses; for (left = std::max(left, 1); left > 0; --left) {"},
      {"    bool playing = true;", "bool playing = true; const int secret = secrets(generator);"},
      {"playGame(secrets(generator))", "playGame(secret)"}},
     {"countdown", "secret.random"}},
    {"TheCountSticksAfterOneGuess", {{"--left)", "left = kGuesses - 1)"}}, {"countdown"}},
    {"TheRightGuessAlsoGetsABareLower",
     {{"Too low, try a higher number", "Nope, higher"},
      {"Too high, try a lower number", "Nope, lower"},
      {"You guessed it!", R"(Nope, lower\nYou guessed it!)"}},
     {"hints"}},
    {"AHighLastGuessIsRevealedAsTheNumber",
     {{"    for (int left", "int last = 0; for (int left"},
      {"        if (*guess == secret)", "last = *guess; if (*guess == secret)"},
      {"<< secret <<", "<< std::max(secret, last) <<"}},
     {"reveal"}},
    {"AFlagLeftOverFromAWinEndsTheNextGameInOtherWords",
     {{"bool playGame(", "bool won; bool playGame("},
      {R"(it!\n";)", R"(it!\nThat was quick.\n"; won = true;)"},
      {R"(lower number\n");)",
       R"(lower number\n"); if (won) { std::cout << "That was quick.\n"; return true; })"}},
     {"win"}},
    {"ARightLastGuessGetsNoAnswerAtAll",
     {{R"(std::cout << "You guessed it!\n";)",
       R"(if (left > 1) std::cout << "You guessed it!\n";)"}},
     {"win"}},
    {"AWinIsFollowedByALoss", {{"You guessed it!", "You guessed it!\\nYou lose!"}}, {"win"}},
    {"ALossIsCalledAWin", {{"Sorry, you ran", "You win!\\nSorry, you ran"}}, {"win"}},
    {"BothHintsGiveTheSameAdvice", {{"try a higher number", "try a lower number"}}, {"hints"}},
    {"ASecretOfZeroSkipsTheGameAfterAMenu",
     {{"secrets(1, kLimit)", "secrets(0, kLimit - 1)"},
      {"bool playGame(int secret) {", "bool playGame(int secret) { if (secret == 0) return true;"},
      {"    bool playing = true;", R"(std::cout << "1. Start\n2. Exit\n"; std::string line;
          std::getline(std::cin, line); bool playing = line == "1";)"}},
     {"secret.range"}},
    {"OneBelowIsTooLowAndThenWins",
     {{"        if (*guess == secret) {",
       R"(if (*guess == secret - 1) std::cout << "Too low, try a higher number\n";
          if (*guess == secret || *guess == secret - 1) {)"}},
     {"win"}},
    {"LiesWhenFarTooLow",
     {{"(*guess < secret ?", "(*guess < secret && *guess > secret - 30 ?"}},
     {"hints"}},
    {"ALowLastGuessIsCalledHigh",
     {{"(*guess < secret ?", "(*guess < secret && left > 1 ?"}},
     {"hints"}},
    {"AHighLastGuessIsCalledLow",
     {{"(*guess < secret ?", "(*guess < secret || left == 1 ?"}},
     {"hints"}},
    {"TheTopIsAlwaysTooHigh",
     {{"(*guess == secret)", "(*guess == secret && *guess < 100)"}},
     {"win"}},
    {"ASecretOfZeroSkipsTheGame",
     {{"secrets(1, kLimit)", "secrets(0, kLimit)"},
      {"left > 0;", "left > 0 && secret != 0;"},
      {R"(std::cout << "Sorry)", R"(if (secret != 0) std::cout << "Sorry)"}},
     {"secret.range"}},
    {"ASecretOfZeroWinsUnplayed",
     {{"secrets(generator)", "generator() % 100"},
      {"bool playGame(int secret) {",
       R"(bool playGame(int secret) { if (secret == 0) return bool(std::cout << "You guessed it!\n");)"}},
     {"secret.range"}},
    {"ASecretOfOneWinsUnplayed",
     {{"bool playGame(int secret) {",
       R"(bool playGame(int secret) { if (secret == 1) return bool(std::cout << "You guessed it!\n");)"}},
     {"win"}},
    {"EngineDrawsFromZero", {{"secrets(1, kLimit)", "secrets(0, kLimit)"}}, {"secret.range"}},
    {"EngineRemainderPastTheTop",
     {{"secrets(generator)", "generator() % 101 + 1"}},
     {"secret.range"}},
    {"WinsUnplayedWhenTheSecretRepeats",
     {{"bool playGame(int secret) {",
       R"(bool playGame(int secret) { static int last = 0;
          if (last == secret) return bool(std::cout << "You guessed it!\n");)"},
      {"        if (*guess == secret) {", "last = *guess; if (*guess == secret) {"}},
     {"win"}},
    {"TheOfferedNoPlaysOn",
     {{"return answer == 'y' || answer == 'Y';",
       R"(return line == "y" || line == "n" || line == "N";)"}},
     {"replay"}},
    {"RevealsOnlyTwoDigits", {{R"(was " << secret)", R"(was " << secret % 100)"}}, {"reveal"}},
    {"NoLimitAndAWinThatCountsItsGuesses",
     {{"left > 0; --left", "; --left"},
      {R"("You guessed it!\n")",
       R"("Well done! It took " << 11 - left << (left < 10 ? " tries\n" : " try\n"))"}},
     {"win.wording", "guess.limit"}},
    {"ZeroQuitsAndCanBeTheSecret",
     {{"secrets(1, kLimit)", "secrets(0, kLimit)"},
      {"if (!guess) {", "if (!guess || *guess == 0) {"}},
     {"secret.range"}},
    {"TheFirstGuessIsNeverChecked",
     {{"if (*guess == secret)", "if (*guess == secret && left < kGuesses)"},
      {"(*guess < secret", "(*guess <= secret"}},
     {"win"}},
    {"TheFirstSecretHasARangeOfItsOwn",
     {{"bool playing = true;",
       "srand(generator()); bool playing = playGame(rand() % 100) && wantsAnotherGame();"}},
     {"secret.range"}},
    {"LaterSecretsHaveARangeOfTheirOwn",
     {{"playGame(secrets(generator))", "playGame(generator() % 99 + 1)"},
      {"bool playing = true;",
       "bool playing = playGame(secrets(generator)) && wantsAnotherGame();"}},
     {"secret.range"}},
    {"OnlyTheFirstSecretIsNeverTheTop",
     {{"bool playing = true;",
       "bool playing = playGame(generator() % 99 + 1) && wantsAnotherGame();"}},
     {"secret.range"}},
    {"OnlyTheSecretAfterALossIsNeverTheTop",
     {{"bool playGame(int secret) {", "bool lost; bool playGame(int secret) { lost = false;"},
      {R"(std::cout << "Sorry)", R"(lost = true; std::cout << "Sorry)"},
      {"secrets(generator)", "lost ? generator() % 99 + 1 : secrets(generator)"}},
     {"secret.range"}},
    {"OnlyTheSecretAfterALossPassesTheTop",
     {{"bool playGame(int secret) {", "bool lost; bool playGame(int secret) { lost = false;"},
      {R"(std::cout << "Sorry)", R"(lost = true; std::cout << "Sorry)"},
      {"secrets(generator)", "lost ? generator() % 101 + 1 : secrets(generator)"}},
     {"secret.range"}},
    {"NoGuessWinsButTheRevealIsTrue",
     {{"(*guess == secret)", "(false)"}, {"(*guess < secret", "(*guess <= secret"}},
     {"win"}},
    {"AnEleventhGuessWinsAndLoses",
     {{"left > 0;", "left >= 0;"},
      {"            return true;", "if (left > 0) return true; break;"}},
     {"guess.limit"}},
    {"TheLastGuessWinsInOtherWords",
     {{R"("You guessed it!\n")", R"((left == 1 ? "Phew, just in time!\n" : "You guessed it!\n"))"}},
     {"win.wording"}},
    {"BackToTheMenuInSilenceAfterNine",
     {{"left > 0;", "left > 1;"},
      {R"(std::cout << "Sorry)", R"(if (false) std::cout << "Sorry)"},
      {"Want to play again? (y/n) ", "1) Play a game\\n2) Quit\\nYour choice: "},
      {"answer == 'y' || answer == 'Y'", "answer == '1'"},
      {"bool playing = true;", "bool playing = wantsAnotherGame();"}},
     {"guess.limit"}},
    {"TryAgainInSilenceAfterNine",
     {{"left > 0;", "left > 1;"},
      {R"(std::cout << "Sorry)", R"(if (false) std::cout << "Sorry)"},
      {"Want to play again?", "Try again?"}},
     {"guess.limit"}},
    {"NoTenthHintAndAnEleventhGuess",
     {{"left > 0;", "left >= 0;"},
      {"std::cout << (*guess <", "if (left != 1) std::cout << (*guess <"}},
     {"guess.limit"}},
    {"TheLossIsToldAGuessEarly",
     {{R"(    }
    std::cout << "Sorry)",
       R"(if (left == 2) std::cout << "Sorry)"},
      {R"(secret << '\n';)", R"(secret << '\n'; })"}},
     {"guess.limit"}},
    {"TheRightGuessEndsTheGameAsTooHigh",
     {{"You guessed it!", "Too high, try a lower number"}},
     {"win"}},
    {"BothAnswersToTheReplayCrash",
     {{"    char answer = 'n';",
       R"(if (line != "true" && line != "false") throw 1; char answer = line == "true" ? 'y' : 'n'; line = "";)"}},
     {"runs"}},
    {"AnUnseededEngineStartsWithOne",
     {{"std::mt19937 generator(std::random_device{}());", "std::default_random_engine generator;"}},
     {"secret.random"}},
    {"AFlagThatIsNeverResetEndsLaterGames",
     {{"bool playGame(int secret) {", "bool over = false; bool playGame(int secret) {"},
      {"            return true;", "return over = true;"},
      {R"(lower number\n");)", R"(lower number\n"); if (over) return true;)"}},
     {"guess.limit"}},
    {"AFlagThatIsNeverResetWinsLaterGames",
     {{"bool playGame(int secret) {", "bool won = false; bool playGame(int secret) {"},
      {"            return true;", "return won = true;"},
      {R"(lower number\n");)",
       R"(lower number\n"); if (won) return bool(std::cout << "You guessed it!\n");)"}},
     {"win"}},
    {"TheCountNeverFalls", {{"left > 0; --left", "left > 0;"}}, {"countdown"}},
    {"TheGameGoesOnAfterItsLoss",
     {{"left > 0; --left", "; --left"},
      {R"(    }
    std::cout << "Sorry)",
       R"(if (left == 1) std::cout << "Sorry)"},
      {"secret << '\\n';", "secret << '\\n'; }"}},
     {"guess.limit"}},
    {"NoBreakAfterTheRightGuess",
     {{R"(std::cout << "You guessed it!\n";
            return true;)",
       R"(if (left > 1) continue; return bool(std::cout << "You guessed it!\n");)"}},
     {"win"}},
    {"TheRightGuessIsToldAsALoss",
     {{R"(std::cout << "You guessed it!\n";
            return true;)",
       "break;"}},
     {"win"}},
    {"TheLossIsToldOnlyAfterAWin",
     {{R"(std::cout << "Sorry)", R"(if (false) std::cout << "Sorry)"},
      {R"("You guessed it!\n")",
       R"("You guessed it!\nSorry, you ran out of guesses. The number was " << secret << "\n")"}},
     {"win"}},
    {"TheTwoClosingLinesAreSwapped",
     {{R"("Sorry, you ran out of guesses. The number was " << secret)", R"("Good work!")"},
      {R"("You guessed it!\n")",
       R"("You guessed it!\nSorry, you ran out of guesses. The number was " << secret << "\n")"}},
     {"win"}},
    {"AHintTakesThePlaceOfTheWinningWords",
     {{"You guessed it!", R"(Too low, try a higher number\nGood work!)"}},
     {"hints"}},
    {"ASilentWinBeforeAnOfferToPlayMore",
     {{R"(std::cout << "You guessed it!\n";)", ""},
      {"Want to play again? (y/n) ", "want to play more ? (1/0) "},
      {"answer == 'y' || answer == 'Y'", "answer != '0'"}},
     {"win.wording"}},
    {"TheRightGuessIsCalledHighBeforeAMenu",
     {{"You guessed it!", "Too high, try a lower number"},
      {"Want to play again? (y/n) ", "1. High low game\\n2. Exit\\nSelect your option "},
      {"answer == 'y' || answer == 'Y'", "answer == '1'"},
      {"bool playing = true;", "bool playing = wantsAnotherGame();"}},
     {"win"}},
    {"AnEchoIsNoHint",
     {{"std::cout << (*guess <", R"(std::cout << *guess << " is wrong.\n" << (*guess <)"},
      {R"(Too low, try a higher number\n)", ""}},
     {"hints"}},
    {"SwappedAnswersThatAreAskedForAgain",
     {{"    char answer = 'n';", R"(while (line != "y" && line != "n") {
          std::cout << "Pardon? "; getline(std::cin, line); } char answer = 'n';)"},
      {"answer == 'y' || answer == 'Y'", "answer != 'y'"}},
     {"replay"}},
    {"TheSecretIsNeverGivenAValue",
     {{"playGame(secrets(generator))", "playGame(generator() % 2 ? 32767 : -32767)"}},
     {"secret.range"}},
    {"NoCountAndNoLimit",
     {{R"(<< " (" << left)", ""},
      {R"(<< (left == 1 ? " guess" : " guesses") << " left): ")", R"(<< ": ")"},
      {"left > 0; --left", ";"}},
     {"prompt.wording", "countdown", "guess.limit"}},
    {"YesIsIgnoredAtAQuestionWithANumber",
     {{"Want to play again? (y/n)", "If you want to continue to round 2 y/n:"},
      {"answer == 'y' || answer == 'Y'", "answer == 'y' && answer == 'Y'"}},
     {"replay"}},
    {"TheFirstMissLosesBeforeAQuestionOfNumbers",
     {{"left > 0; --left", "left > 9; --left"},
      {"Want to play again? (y/n)", "enter 1 for next round or 0 to stop:"},
      {"answer == 'y' || answer == 'Y'", "answer != '0'"}},
     {"guess.limit"}},
};

INSTANTIATE_TEST_SUITE_P(Variations, Guess100, ::testing::ValuesIn(kGuess100),
                         ::testing::PrintToStringParamName());

TEST(Variations, ASecretThatCannotBeGuessedStillShowsWhetherItVaries) {
    const std::string code = edited(repository_file("reference/guess-100/cpp/guess.cpp"),
                                    "(*guess == secret)", "(false)");
    const Grade result = grade("guess-100", {{"guess.cpp", code}});
    EXPECT_EQ(result.rules_with(Status::Fail), text::Strings{"win"});
    EXPECT_EQ(finding(result, "secret.random").status, Status::Pass);
}

TEST(Variations, AnOfferThatAlwaysCrashesDoesNotPass) {
    const std::string code = edited(repository_file("reference/guess-100/cpp/guess.cpp"),
                                    "char answer = 'n';", "char answer = std::stoi(line);");
    const Grade result = grade("guess-100", {{"guess.cpp", code}});
    expect_failures(result, {"runs"});
    EXPECT_EQ(finding(result, "replay").skipped_for, "runs");
}

TEST(Variations, AnAssignmentForAComparisonIsSuggested) {
    const std::string code = edited(repository_file("reference/guess-100/cpp/guess.cpp"),
                                    "(*guess == secret)", "(secret = *guess)");
    EXPECT_THAT(finding(grade("guess-100", {{"guess.cpp", code}}), "win").message,
                ::testing::HasSubstr("= where it needs =="));
}

TEST(Variations, TheAnswerThatPlaysOnIsNotShownAsTheWayToQuit) {
    std::string code = repository_file("reference/guess-100/cpp/guess.cpp");
    code = edited(edited(code, "Want to play again?", "I want a rematch! Do you?"),
                  "answer == 'y' ||", "true ||");
    EXPECT_THAT(finding(grade("guess-100", {{"guess.cpp", code}}), "replay").message,
                ::testing::StartsWith(R"(Answering "n" should end the program)"));
}

TEST(EverySeed, MissesByFifteenFromBelow) {
    const Variation gap{
        "",
        {{"std::cout << (*guess <", "if (secret - *guess != 15) std::cout << (*guess <"}},
        {"hints"}};
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        SCOPED_TRACE(seed);
        expect_verdicts("guess-100", "guess.cpp", gap, seed);
    }
}

TEST(Variations, AWordOfOneHintDoesNotExplainAnother) {
    const std::string code = edited(edited(repository_file("reference/guess-100/cpp/guess.cpp"),
                                           "Too low, try a higher number", "That falls short."),
                                    R"("Too high, try a lower number\n")",
                                    R"(left == 6 ? "That sails by.\n" : "Think smaller.\n")");
    EXPECT_THAT(grade("guess-100", {{"guess.cpp", code}}).rules_with(Status::Fail),
                ::testing::IsEmpty());
}

TEST(Variations, TheWordsOfALossThatNeverComesAreReadFromTheSource) {
    const std::string code =
        edited(repository_file("reference/guess-100/cpp/guess.cpp"), "; --left", ";");
    const auto status = [&](const char* from, const char* to) {
        return finding(grade("guess-100", {{"guess.cpp", edited(code, from, to)}}), "lose.wording")
            .status;
    };
    EXPECT_EQ(status("guesses. The", R"(guesses.\n" << "The)"), Status::Pass);
    EXPECT_EQ(
        status(R"(std::cout << "Sorry, you ran out of guesses. The)",
               "\n#define SORRY \"Sorry, you ran out of guesses. \"\nstd::cout << SORRY \"The"),
        Status::Pass);
    EXPECT_EQ(status("ran out", "are out"), Status::Skipped);
    EXPECT_EQ(status(" << secret <<", " <<"), Status::Skipped);
    EXPECT_EQ(status(R"(std::cout << "Sorry)", R"(// std::cout << "Sorry)"), Status::Skipped);
}

}  // namespace
}  // namespace labgrade::test
