#include "variation.h"

namespace labgrade::test {
namespace {

using Guess1024 = ::testing::TestWithParam<Variation>;

TEST_P(Guess1024, Fails) { expect_verdicts("guess-1024", "guess.cpp", GetParam()); }

constexpr const char* kHint = R"(cout << (guess < target ? "Too low.\n" : "Too high.\n");)";
constexpr const char* kWon = "You won! That is my number.";
constexpr const char* kLost = "You lost: you have no guesses left.";

const std::vector<Variation> kGuess1024{
    {"TheResultIsAYesOrANo",
     {{kWon, "Yes, that was my number."}, {kLost, "No, that was my number."}}},
    {"OneTerseLineExplainsOverABarePrompt",
     {{R"("I will pick a secret number, and you have a few guesses to find it.\n"
         << "After each miss I will tell you which way you are off.\n\n")",
       R"("Guess 1 to 1024, 10 guesses\n")"},
      {R"("Guess " << attempt << " of " << maxGuesses << ". Enter a number from 1 to "
             << upperLimit << ": ")",
       R"("> ")"}}},
    {"ALossIsADeniedWin",
     {{"You won! That is my number.", "You have won."},
      {"You lost: you have no guesses left.",
       "Correct would have been another. You have not won."}}},
    {"AThreatComesBeforeTheLastChance",
     {{R"(cout << "Guess " << attempt)",
       R"(if (attempt == maxGuesses) cout << "Miss again and you lose! Last chance: "; else cout << "Guess " << attempt)"}}},
    {"ARemarkWithAWordOfDirectionPrecedesAWinToo",
     {{"        if (guess == target)",
       R"(if (abs(guess - target) < 9) cout << "You are burning up!\n"; if (guess == target))"}}},
    {"TheSecretIsMoreLittle",
     {{kHint,
       R"(cout << "The secret number is more " << (guess < target ? "big." : "little.");)"}}},
    {"TheGuessIsTheInput",
     {{kHint,
       R"(cout << "INPUT IS " << (guess < target ? "LESS" : "GREATER") << " THAN STORED VALUE\n";)"}}},
    {"TheNumberIsHitOrTheAttemptsAreOver",
     {{kWon, "You hit the number!"}, {kLost, "Your attempts are over!"}}},
    {"TheGuessIsTheNumberEntered",
     {{kHint,
       R"(cout << "The number entered is " << (guess < target ? "smaller." : "greater.");)"}}},
    {"EachDrawAddsTheClock", {{"rand() % upperLimit", "(rand() + clock()) % upperLimit"}}},
    {"AFarewellSpeaksOfNotGuessing",
     {{"    if (won) {", R"(cout << "Thanks, even when you did not guess it!\n"; if (won) {)"}}},
    {"EachDrawSeedsAnEngineFromTheClock",
     {{"#include <limits>", "#include <limits>\n#include <random>"},
      {"return rand() % upperLimit + 1;", R"(default_random_engine engine(time(nullptr));
          return uniform_int_distribution<int>(1, upperLimit)(engine);)"}}},
    {"ThePromptRepeatsTheExplanation",
     {{R"(<< "After each miss I will tell you which way you are off.\n\n")", ""},
      {"I will pick a secret number, and you have a few guesses to find it",
       "Enter a number from 1 to 1024"}}},
    {"ADrawIsRepeatedUntilItFits",
     {{"return rand() % upperLimit + 1;",
       "int n; do n = rand(); while (n < 1 || n > upperLimit); return n;"}}},
    {"AGuessOneTooHighIsCalledCloseAndToldSoInOtherWords",
     {{kHint, R"(if (guess - target == 1) cout << "Knock one off.\n";
          else cout << (guess < target ? "Too low.\n" : "Too high.\n");
          if (abs(guess - target) < 4) cout << "You almost got it!\n";)"}}},
    {"ALossBeginsLikeAWin", {{kLost, "You got it... wrong! You lose."}}},
    {"CorrectlyOrIncorrectly",
     {{kWon, "You guessed correctly!"}, {kLost, "You guessed incorrectly."}}},
    {"UnableToGuessTheCorrectNumber",
     {{kWon, "You got it before running out of tries!"},
      {kLost, "You were unable to guess the correct number."}}},
    {"TheNumberThatIHave",
     {{"Too low", "The number that I have is greater"},
      {"Too high", "The number that I have is smaller"}}},
    {"ACountOfGuessesBesideBoundsThatNarrow",
     {{"    for (int attempt", "int low = 1; for (int attempt"},
      {"from 1 to ", R"(from " << low << " to )"},
      {kHint, "if (guess < target) low = guess + 1; else upperLimit = guess - 1;"}}},
    {"AListOfGuessesUnderBoundsThatNarrow",
     {{"    for (int attempt", "int low = 1, high = upperLimit; string tried; for (int attempt"},
      {kHint, R"(if (guess < target) low = guess + 1; else high = guess - 1;
          cout << "It is between " << low << " and " << high << ".\nTried:"
               << (tried += " " + to_string(guess)) << "\n";)"}}},
    {"TheLastPromptOffersAWayToQuit",
     {{R"(cout << "Guess " << attempt)",
       R"(if (attempt == 10) cout << "Last chance! Enter 1-1024 to play, or 0 to quit: ";
          else cout << "Guess " << attempt)"}}},
    {"AWayToQuitStandsOverTheLastPrompt",
     {{R"(cout << "Guess " << attempt)",
       R"(if (attempt == 10) cout << "Last chance! Enter 1 to 1024, or 0 to quit.\nFinal answer: ";
          else cout << "Guess " << attempt)"}}},
    {"AWayToQuitStandsOverOneLatePrompt",
     {{R"(cout << "Guess " << attempt)",
       R"(if (attempt == 8) cout << "Careful! Enter 1 to 1024, or 0 to quit.\nWell: ";
          else cout << "Guess " << attempt)"},
      {"        if (guess == target) {", "if (guess == 0) return 0; if (guess == target) {"}}},
    {"EveryHintPointsToThePromptBelow",
     {{"Too low.", "Your guess is wrong and less. Try typing another below."},
      {"Too high.", "Your guess is wrong and greater. Try typing another below."}}},
    {"OnlyAdultsMayPlay", {{"void explainProgram() {", R"(void explainProgram() {
          int age = 0; cout << "Enter your age: "; cin >> age; if (age < 18) exit(0);)"}}},
    {"AWinGivesTheNumberToo", {{kWon, "Correct, it was that one."}, {kLost, "It was another."}}},
    {"TickBoxes",
     {{"Too low.", "[x] too low [ ] too high"},
      {"Too high.", "[ ] too low [x] too high"},
      {kWon, "(*) WON ( ) LOST"},
      {kLost, "( ) WON (*) LOST"}}},
    {"HintsAreQuestionsWithAnswers",
     {{"Too low.", "Too high? No. Too low? Yes."}, {"Too high.", "Too high? Yes. Too low? No."}}},
    {"OneQuestionWithTwoAnswers",
     {{"Too low.", "Is my number bigger? Yes."},
      {"Too high.", "Is my number bigger? No, and it is not equal either."}}},
    {"NotThatSmall",
     {{"Too low.", "My number isn't that small."}, {"Too high.", "My number isn't that big."}}},
    {"OneShortSentenceAndNoPrompts",
     {{"void explainProgram() {",
       R"(void explainProgram() { cout << "Try and guess my number.\n"; return;)"},
      {R"(cout << "Guess " << attempt)", R"(if (false) cout << "Guess " << attempt)"}}},
    {"WaitsForTheWordReady", {{"void explainProgram() {", R"(void explainProgram() { string word;
          cout << "Type ready when your ready!\n"; while (word != "ready") cin >> word;)"}}},
    {"MayGiveUpHalfWay", {{R"("Too high.\n");)", R"("Too high.\n");
          char stop = 'n'; if (attempt == 6) { cout << "Give up? (y/n) "; cin >> stop; } if (stop == 'y') break;)"}}},
    {"EachGuessIsConfirmed", {{"        if (guess == target)", R"(char sure;
          cout << "Submit " << guess << "? (y/n) "; cin >> sure; if (sure != 'y') { --attempt; continue; }
          if (guess == target))"}}},
    {"ThePromptVaries", {{R"(cout << "Guess " << attempt)", R"(
          const char* prompts[] = {"Go on: ", "What now? ", "Give me a number: ", "Pick one > "};
          cout << prompts[rand() % 4]; if (false) cout << "Guess " << attempt)"}}},
    {"AScoreSaysWonAndLost",
     {{"    if (won) {", R"(cout << "You won " << 10 * won << " points\n"; if (won) {)"}}},
    {"MayGiveUpBeforeAPromptThatIsNew",
     {{R"("Too high.\n");)", R"("Too high.\n");
          char stop = 'n'; if (attempt == 6) { cout << "Give up? (y/n) "; cin >> stop; } if (stop == 'y') break;)"},
      {R"(cout << "Guess " << attempt)",
       R"(if (attempt > 6) cout << "Hurry: "; else cout << "Guess " << attempt)"}}},
    {"RefusesAGuessThatWasRuledOut", {{kHint, R"(static int low = 0, high = 1025;
          if (guess <= low || guess >= high) { cout << "You know better.\n"; --attempt; continue; }
          (guess < target ? low : high) = guess;
          cout << (guess < target ? "Too low.\n" : "Too high, you.\n");)"}}},
    {"YouDidIt",
     {{"You won! That is my number.", "you did it"},
      {"You lost: you have no guesses left.", "thats all"}}},
    {"ALossNamesTheCorrectNumber",
     {{"You won! That is my number.", "Correct!"},
      {"You lost: you have no guesses left.", "Correct number is 7"}}},
    {"AsksToGoOnAfterEachMiss", {{R"("Too high.\n");)", R"("Too high.\n");
          char go; cout << "Try again? (y/n) "; cin >> go; if (go != 'y') break;)"}}},
    {"BothBoundsInWords",
     {{kHint,
       R"(static int low = 0, high = 1025;
          if (guess < target) low = max(low, guess); else high = min(high, guess);
          cout << "My number is higher than " << low << ", and lower than " << high << "\n";)"}}},
    {"UpperBoundFirst", {{kHint, R"(static int low = 0, high = 1025;
          if (guess < target) low = max(low, guess); else high = min(high, guess);
          cout << "My number is below " << high << " but above " << low << "\n";)"}}},
    {"RemarksBesideTheHint", {{kHint, R"(cout << (guess < target ? "Higher!\n" : "Lower!\n");
          cout << "Clue: my number is greater than " << target / 2 << "\n";
          if (attempt > 6) cout << "Your score is going down\n";)"}}},
    {"NearMissInWordsThatReadBothWays",
     {{"cout << (guess < target ?",
       R"(if (abs(guess - target) < 9) cout << (guess < target ? "Just below\n" : "Just above\n");
          else cout << (guess < target ?)"}}},
    {"TemperatureBesideTheHint", {{kHint, R"(static int last; const int gap = abs(guess - target);
          if (last) cout << (gap < last ? "Temperature going up!\n" : "Temperature going down\n");
          last = gap;
          cout << (guess < target ? "The number is above " : "The number is below ") << guess << "\n";)"}}},
    {"WinBeforeRunningOutOfGuesses",
     {{"You won! That is my number.",
       "You found my lost key before you ran out of guesses. You win!"}}},
    {"HistorySortedByKindOnOneLine",
     {{kHint,
       R"(static string lows, highs; (guess < target ? lows : highs) += " " + to_string(guess);
          cout << (guess < target ? "Too low\n" : "Too high\n");
          cout << "too low: [" << lows << " ] | too high: [" << highs << " ]\n";)"}}},
    {"PromptSoundsLikeAHint", {{"Enter a number from 1 to ", "Type a number no higher than "}}},
    {"RefusesWhatTheHintsRuledOut",
     {{"    for (int attempt", "int low = 1, high = upperLimit; for (int attempt"},
      {"        if (guess == target) {",
       R"(while (guess < low || guess > high) { cout << "Outside the range.\nPlease guess again: "; cin >> guess; }
          if (guess < target) low = guess + 1; else high = guess - 1;
          if (guess == target) {)"}}},
    {"ThePromptOffersARestart",
     {{R"(<< upperLimit << ": ";)", R"(<< upperLimit << " (r = restart, q = quit): ";)"}}},
    {"EveryGameEndsWithACountOfFailedTries",
     {{"    if (won) {", R"(cout << "Failed attempts: 3\nSorry to see you go.\n"; if (won) {)"}}},
};

INSTANTIATE_TEST_SUITE_P(Variations, Guess1024, ::testing::ValuesIn(kGuess1024),
                         ::testing::PrintToStringParamName());

TEST(Variations, APointerUnderAScaleGoesToAPerson) {
    const std::string code = edited(
        repository_file("reference/guess-1024/cpp/guess.cpp"), kHint,
        R"(cout << "too low | right | too high\n" << string(guess < target ? 3 : 22, ' ') << "^\n";)");
    EXPECT_THAT(problems(grade("guess-1024", {{"guess.cpp", code}})),
                ElementsAre(::testing::StartsWith("hints: review")));
}

TEST(Variations, AProgramThatCheersForItselfGoesToAPerson) {
    std::string code = repository_file("reference/guess-1024/cpp/guess.cpp");
    code = edited(edited(code, kWon, "Oh no, you got me!"), kLost, "Hooray, my secret is safe!");
    EXPECT_THAT(problems(grade("guess-1024", {{"guess.cpp", code}})),
                ElementsAre(::testing::StartsWith("result: review")));
}

TEST(Variations, AResultThatIsOnlyAScoreGoesToAPerson) {
    std::string code = repository_file("reference/guess-1024/cpp/guess.cpp");
    code = edited(edited(code, kWon, "You 1 - 0 Computer"), kLost, "You 0 - 1 Computer");
    EXPECT_THAT(problems(grade("guess-1024", {{"guess.cpp", code}})),
                ElementsAre(::testing::StartsWith("result: review")));
}

TEST(EverySeed, ShowsALossThatIsCongratulated) {
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        SCOPED_TRACE(seed);
        expect_verdicts("guess-1024", "guess.cpp",
                        {"", {{"if (won) {", "if (won = 1) {"}}, {"result"}}, seed);
    }
}

TEST(Variations, AFractionThatIsCutToZeroIsNamedAsACause) {
    const auto message_for = [](const char* from, const char* to) {
        const std::string code = repository_file("reference/guess-1024/cpp/guess.cpp");
        const Grade result = grade("guess-1024", {{"guess.cpp", edited(code, from, to)}});
        EXPECT_THAT(result.rules_with(Status::Fail), ElementsAre("secret.random"));
        return finding(result, "secret.random").message;
    };
    EXPECT_THAT(message_for("rand() % upperLimit", "rand() / RAND_MAX * upperLimit"),
                ::testing::HasSubstr("cut down to 0"));
    EXPECT_THAT(message_for("rand() % upperLimit", "upperLimit / 2"),
                ::testing::Not(::testing::HasSubstr("cut down to 0")));
}

TEST(Variations, ComfortAfterEveryGameGoesToAPerson) {
    const std::string code = edited(
        repository_file("reference/guess-1024/cpp/guess.cpp"), "void provideFeedback(int won) {",
        R"(void provideFeedback(int won) { cout << "Better luck next time.\n";)");
    EXPECT_THAT(problems(grade("guess-1024", {{"guess.cpp", code}})),
                ::testing::ElementsAre(::testing::StartsWith("result: review")));
}

}  // namespace
}  // namespace labgrade::test
