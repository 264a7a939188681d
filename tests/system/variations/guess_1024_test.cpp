#include "variation.h"

namespace labgrade::test {
namespace {

using Guess1024 = ::testing::TestWithParam<Variation>;

TEST_P(Guess1024, Fails) { expect_verdicts("guess-1024", "guess.cpp", GetParam()); }

constexpr const char* kHint = R"(cout << (guess < target ? "Too low.\n" : "Too high.\n");)";
constexpr const char* kWon = "You won! That is my number.";
constexpr const char* kLost = "You lost: you have no guesses left.";

const std::vector<Variation> kGuess1024{
    {"NineGuessesAndTheWindowIsHeldOpen",
     {{"attempt <= max", "attempt < max"},
      {R"(no guesses left.\n";)", R"(no guesses left.\n"; cin >> won;)"}},
     {"guess.limit"}},
    {"AThreatComesBeforeTheLastChance",
     {{R"(cout << "Guess " << attempt)",
       R"(if (attempt == maxGuesses) cout << "Miss again and you lose! Last chance: "; else cout << "Guess " << attempt)"}}},
    {"ALossIsSilentAndTheWindowIsHeldOpen",
     {{R"(cout << "You lost: you have no guesses left.\n";)", "char key; cin >> key;"}},
     {"result"}},
    {"TheHintComparesWithTheLimit", {{"(guess < target ?", "(guess < upperLimit ?"}}, {"hints"}},
    {"ALowBidGetsItsHintAndWins",
     {{R"("Guess " << attempt)", R"("Bid " << attempt)"},
      {"Enter a number from", "From"},
      {"if (guess == target) {",
       R"(if (guess < target) cout << "Too low.\n"; if (guess <= target) {)"}},
     {"win"}},
    {"ARemarkWithAWordOfDirectionPrecedesAWinToo",
     {{"        if (guess == target)",
       R"(if (abs(guess - target) < 9) cout << "You are burning up!\n"; if (guess == target))"}}},
    {"TheHighestGuessIsRefusedInSilence",
     {{"        if (guess == target)",
       "if (guess >= upperLimit) { --attempt; continue; } if (guess == target)"}},
     {"win"}},
    {"TheSecretIsMoreLittle",
     {{kHint,
       R"(cout << "The secret number is more " << (guess < target ? "big." : "little.");)"}}},
    {"TheGuessIsTheInput",
     {{kHint,
       R"(cout << "INPUT IS " << (guess < target ? "LESS" : "GREATER") << " THAN STORED VALUE\n";)"}}},
    {"HintsThatMissByABitAreSwapped",
     {{kHint,
       R"(cout << (guess > target ? "Guess low by a bit.\n" : "Please note: a bit high.\n");)"}},
     {"hints"}},
    {"TheNumberIsHitOrTheAttemptsAreOver",
     {{kWon, "You hit the number!"}, {kLost, "Your attempts are over!"}}},
    {"TheGuessIsTheNumberEntered",
     {{kHint,
       R"(cout << "The number entered is " << (guess < target ? "smaller." : "greater.");)"}}},
    {"SomeWinsAreNotTold",
     {{R"(cout << "You won)", R"(if (rand() % 2) cout << "You won)"}},
     {"result"}},
    {"ALossGetsOnlyTheCountOfTries",
     {{"            return 1;", R"(cout << "It took you " << attempt << " tries\n"; return 1;)"},
      {"    }\n    return 0;", R"(} cout << "It took you 10 tries\n"; return 0;)"},
      {kLost, ""}},
     {"result"}},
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
    {"TheLimitIsTakenForTheTarget",
     {{"int upperLimit, int target,", "int target, int upperLimit,"}},
     {"secret.random"}},
    {"EveryGameEndsWithRegret",
     {{"    if (won) {", R"(cout << "Sorry, the number was " << secret << "\n"; if (won) {)"},
      {"int generateTarget(int upperLimit) { return",
       "int secret; int generateTarget(int upperLimit) { return secret ="}},
     {"result"}},
    {"PlayGoesOnUnpromptedAfterALoss",
     {{"attempt <= maxGuesses;", ";"},
      {R"(cout << "Guess " << attempt << " of " << maxGuesses << ". Enter a number from 1 to "
             << upperLimit << ": ";)",
       R"(if (attempt == 1) cout << "Your guess: ";)"},
      {kHint, R"(cout << (guess < target ? "Too low.\n" : "Too high.\n");
          if (attempt == maxGuesses) cout << "You lost.\n";)"}},
     {"guess.limit"}},
    {"SwappedResultsHaveNoWordForWinning",
     {{"if (won) {", "if (!won) {"},
      {kWon, "You've guessed the number in 10 guesses."},
      {kLost, "Oh no! You never guessed\\nthe correct number."}},
     {"result"}},
    {"AFalseHintLeadsToAWinThatIsToldTruly",
     {{"guess < target ?", "guess - target <= 1 ?"},
      {kWon, "Congratulations! You guessed it!"},
      {"            return 1;", R"(cout << "The number was: " << target << "\n"; return 1;)"}},
     {"hints"}},
    {"AFirstGuessWinsInTheWordsOfALoss",
     {{"            return 1;", "return attempt - 1;"}, {kLost, "No luck, your turns are spent."}},
     {"result"}},
    {"AGuessOneTooHighIsOnlyCalledClose",
     {{kHint, R"(if (guess - target != 1) cout << (guess < target ? "Too low.\n" : "Too high.\n");
          if (abs(guess - target) < 4) cout << "You almost got it!\n";)"}},
     {"hints"}},
    {"AGuessOneTooHighIsCalledCloseAndToldSoInOtherWords",
     {{kHint, R"(if (guess - target == 1) cout << "Knock one off.\n";
          else cout << (guess < target ? "Too low.\n" : "Too high.\n");
          if (abs(guess - target) < 4) cout << "You almost got it!\n";)"}}},
    {"AnyGuessWinsAtAnOddPrompt",
     {{"guess == target", "guess = target"},
      {R"("Guess " << attempt << " of " << maxGuesses << ". Enter a number from 1 to "
             << upperLimit << ": ")",
       R"("Off you go:\n")"}},
     {"win"}},
    {"ALossBeginsLikeAWin", {{kLost, "You got it... wrong! You lose."}}},
    {"HighGuessesAreOnlyCalledWrong", {{"Too high.", "Wrong."}}, {"hints"}},
    {"HighGuessesAreCalledInvalid", {{"Too high.", "Invalid input."}}, {"hints"}},
    {"QuittingAtOnceDividesByZero",
     {{"void explainProgram() {", R"(void explainProgram() { int choice = 0;
          cout << "1. Play\n2. Quit\nChoice: "; cin >> choice;
          if (choice == 2) exit(choice / (choice - 2));)"}},
     {"runs"}},
    {"ALossIsPraisedFirst",
     {{"    if (won) {", R"(cout << "You guessed it!\n"; if (won) {)"}, {kWon, ""}},
     {"result"}},
    {"AWinIsDeniedAfterwards",
     {{"    } else {\n        cout << \"You lost: you have no guesses left.",
       "} { cout << \"You did not guess it."}},
     {"result"}},
    {"CorrectlyOrIncorrectly",
     {{kWon, "You guessed correctly!"}, {kLost, "You guessed incorrectly."}}},
    {"UnableToGuessTheCorrectNumber",
     {{kWon, "You got it before running out of tries!"},
      {kLost, "You were unable to guess the correct number."}}},
    {"TheNumberThatIHave",
     {{"Too low", "The number that I have is greater"},
      {"Too high", "The number that I have is smaller"}}},
    {"GuessesAboveAHundredAreRefused",
     {{"        if (guess == target) {",
       R"(if (guess > 100) { cout << "Invalid guess\n"; --attempt; continue; }
          if (guess == target) {)"}},
     {"win"}},
    {"NeverReadsAGuessAfterTheName",
     {{R"(you are off.\n\n";)", R"(you are off.\nYour name? "; string name; cin >> name;
          for (;;) cout << "Guess: Too low\n";)"}},
     {"runs"}},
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
    {"BoundsThatCrossAtASecretOfZero",
     {{"upperLimit + 1;", "upperLimit;"},
      {"    for (int attempt", "int low = 1; for (int attempt"},
      {"from 1 to ", R"(from " << low << " to )"},
      {kHint, "if (guess < target) low = guess + 1; else upperLimit = guess - 1;"}},
     {"secret.range"}},
    {"TwoGuessesAndAnEndingInUnknownWords",
     {{"attempt <= maxGuesses", "attempt <= 2"},
      {kLost, "Curtains."},
      {kHint, R"(if (attempt < 2) cout << (guess < target ? "Too low.\n" : "Too high.\n");)"}},
     {"guess.limit"}},
    {"EveryHintPointsToThePromptBelow",
     {{"Too low.", "Your guess is wrong and less. Try typing another below."},
      {"Too high.", "Your guess is wrong and greater. Try typing another below."}}},
    {"OnlyAdultsMayPlay", {{"void explainProgram() {", R"(void explainProgram() {
          int age = 0; cout << "Enter your age: "; cin >> age; if (age < 18) exit(0);)"}}},
    {"TooManyAttemptsIsSaidOfAWinToo",
     {{kWon, "You won!\\nToo many attempts."}, {kLost, "Too many attempts."}},
     {"result"}},
    {"AWinGivesTheNumberToo", {{kWon, "Correct, it was that one."}, {kLost, "It was another."}}},
    {"NeverGotItIsSaidOfAWin", {{kWon, "You never got it!"}, {kLost, "You got it!"}}, {"result"}},
    {"GivesUpWhenOneNumberIsLeft",
     {{kHint, R"(cout << (guess < target ? "Too low.\n" : "Too high.\n");
          static int low = 1, high = upperLimit;
          if (guess < target) low = max(low, guess + 1); else high = min(high, guess - 1);
          if (low >= high) break;)"}},
     {"guess.limit"}},
    {"TickBoxes",
     {{"Too low.", "[x] too low [ ] too high"},
      {"Too high.", "[ ] too low [x] too high"},
      {kWon, "(*) WON ( ) LOST"},
      {kLost, "( ) WON (*) LOST"}}},
    {"TheWrongBoxIsTicked",
     {{"Too low.", "[ ] too low [x] too high"}, {"Too high.", "[x] too low [ ] too high"}},
     {"hints"}},
    {"HintsAreQuestionsWithAnswers",
     {{"Too low.", "Too high? No. Too low? Yes."}, {"Too high.", "Too high? Yes. Too low? No."}}},
    {"OneQuestionWithTwoAnswers",
     {{"Too low.", "Is my number bigger? Yes."},
      {"Too high.", "Is my number bigger? No, and it is not equal either."}}},
    {"NotThatSmall",
     {{"Too low.", "My number isn't that small."}, {"Too high.", "My number isn't that big."}}},
    {"NotThatSmallTheWrongWayRound",
     {{"Too low.", "My number isn't that big."}, {"Too high.", "My number isn't that small."}},
     {"hints"}},
    {"OvershotTheWrongWayRound",
     {{"Too low.", "You overshot it."}, {"Too high.", "You undershot it."}},
     {"hints"}},
    {"LateHintsInOtherWordsLie",
     {{kHint, R"(if (attempt == 8 || attempt == 9)
          cout << (guess > target ? "Go Higher!" : "Go Lower!")
               << (abs(guess - target) <= 5 ? "Close!\n" : "Still Far...");
          else cout << (guess < target ? "Too low.\n" : "Too high.\n");)"},
      {kWon, "CORRECT!\\nGame Over"},
      {kLost, "YOU LOST\\nGame Over"}},
     {"hints"}},
    {"FarTooHighIsCalledFarTooLow",
     {{kHint, R"(if (guess / target >= 4 || target / max(guess, 1) >= 4) cout << "Way too low!\n";
          else cout << (guess < target ? "Too low.\n" : "Too high.\n");)"}},
     {"hints"}},
    {"LiesWhenFarTooLow",
     {{"(guess < target ?", "(guess < target && guess > target - 100 ?"}},
     {"hints"}},
    {"SixthHintIsAboutTheFifthGuess",
     {{"        cout << (guess < target ?",
       "static int fifth; if (attempt == 5) fifth = guess; cout << ((attempt == 6 ? fifth : guess) "
       "< target ?"}},
     {"hints"}},
    {"NoHintAtOneDistance",
     {{"        cout << (guess < target ?",
       "if (abs(guess - target) != 100) cout << (guess < target ?"}},
     {"hints"}},
    {"TheBottomIsAlwaysTooLow",
     {{"(guess == target)", "(guess == target && guess > 1)"},
      {"(guess < target ?", "(guess <= target ?"}},
     {"win"}},
    {"ASecretOfOneWinsUnplayed",
     {{"int maxGuesses) {", "int maxGuesses) { if (target == 1) return 1;"}},
     {"win"}},
    {"OneShortSentenceAndNoPrompts",
     {{"void explainProgram() {",
       R"(void explainProgram() { cout << "Try and guess my number.\n"; return;)"},
      {R"(cout << "Guess " << attempt)", R"(if (false) cout << "Guess " << attempt)"}}},
    {"OneShortRequestAndNoExplanation",
     {{"void explainProgram() {", R"(void explainProgram() { cout << "Take a guess.\n"; return;)"},
      {R"(cout << "Guess " << attempt)", R"(if (false) cout << "Guess " << attempt)"}},
     {"explains"}},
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
    {"AnyHighLastGuessWins",
     {{"if (guess == target)", "if (guess == target || (attempt == 10 && guess > target))"}},
     {"win"}},
    {"AsksToGoOnAfterEachMiss", {{R"("Too high.\n");)", R"("Too high.\n");
          char go; cout << "Try again? (y/n) "; cin >> go; if (go != 'y') break;)"}}},
    {"NoHintsAndNoWordOfGuessingInThePrompt",
     {{R"((guess < target ? "Too low.\n" : "Too high.\n"))", R"("Guess another!\n")"},
      {R"("Guess " << attempt << " of " << maxGuesses << ". Enter a number from 1 to ")",
       R"("Lives: " << 11 - attempt << ", ceiling ")"}},
     {"hints"}},
    {"BothBoundsInWords",
     {{kHint,
       R"(static int low = 0, high = 1025;
          if (guess < target) low = max(low, guess); else high = min(high, guess);
          cout << "My number is higher than " << low << ", and lower than " << high << "\n";)"}}},
    {"UpperBoundFirst", {{kHint, R"(static int low = 0, high = 1025;
          if (guess < target) low = max(low, guess); else high = min(high, guess);
          cout << "My number is below " << high << " but above " << low << "\n";)"}}},
    {"RangeNarrowsTheWrongWay",
     {{kHint, R"(cout << "Between " << (guess < target ? 0 : guess) << " and "
                      << (guess < target ? guess : 1025) << "\n";)"}},
     {"hints"}},
    {"RemarksBesideTheHint", {{kHint, R"(cout << (guess < target ? "Higher!\n" : "Lower!\n");
          cout << "Clue: my number is greater than " << target / 2 << "\n";
          if (attempt > 6) cout << "Your score is going down\n";)"}}},
    {"MissingElseSaysBoth",
     {{kHint, R"(if (guess > target) cout << "Try lower\n"; cout << "Try higher\n";)"}},
     {"hints"}},
    {"NearMissInWordsThatReadBothWays",
     {{"cout << (guess < target ?",
       R"(if (abs(guess - target) < 9) cout << (guess < target ? "Just below\n" : "Just above\n");
          else cout << (guess < target ?)"}}},
    {"NearMissAddsFalseAdvice",
     {{"cout << (guess < target ?",
       R"(if (abs(guess - target) < 9) cout << (guess < target ? "Go lower\n" : "Go higher\n");
          cout << (guess < target ?)"}},
     {"hints"}},
    {"SecretsNearAnEndAndNoFirstPrompt",
     {{"int target = generateTarget(GUESS_LIMIT);", "int target = 5 + generateTarget(24);"},
      {R"(cout << "Guess " << attempt)", R"(if (attempt > 1) cout << "Guess " << attempt)"}},
     {"source.main"}},
    {"TemperatureBesideTheHint", {{kHint, R"(static int last; const int gap = abs(guess - target);
          if (last) cout << (gap < last ? "Temperature going up!\n" : "Temperature going down\n");
          last = gap;
          cout << (guess < target ? "The number is above " : "The number is below ") << guess << "\n";)"}}},
    {"WinAlsoRunsOutOfGuesses",
     {{"That is my number.", R"(That is my number.\nYou ran out of guesses.)"},
      {"You lost: you have no guesses left.", "You ran out of guesses."}},
     {"result"}},
    {"MissingElseAddsTheLossToAWin",
     {{"You won! That is my number.", R"(Right!\nBetter luck next time.)"},
      {"You lost: you have no guesses left.", "Better luck next time."}},
     {"result"}},
    {"WinBeforeRunningOutOfGuesses",
     {{"You won! That is my number.",
       "You found my lost key before you ran out of guesses. You win!"}}},
    {"OnlyHotterAndColderFromTheSecondGuess",
     {{kHint, R"(static int last; const int gap = abs(guess - target);
          cout << (!last ? "Incorrect! Try again\n" : gap < last ? "Hotter\n" : "Colder\n");
          last = gap;)"},
      {R"(cout << "Guess " << attempt << " of " << maxGuesses << ". Enter a number from 1 to ")",
       R"(if (attempt == 1) cout << "Digite, 1..")"}},
     {"hints"}},
    {"HistorySortedByKindOnOneLine",
     {{kHint,
       R"(static string lows, highs; (guess < target ? lows : highs) += " " + to_string(guess);
          cout << (guess < target ? "Too low\n" : "Too high\n");
          cout << "too low: [" << lows << " ] | too high: [" << highs << " ]\n";)"}}},
    {"PromptSoundsLikeAHint", {{"Enter a number from 1 to ", "Type a number no higher than "}}},
    {"LowGuessesCountTwice",
     {{"        cout << (guess < target ?",
       "attempt += guess < target; cout << (guess < target ?"}},
     {"guess.limit"}},
    {"NearMissGetsNoDirection",
     {{"(guess < target ?", R"((abs(guess - target) < 9 ? "Very close\n" : guess < target ?)"}},
     {"hints"}},
    {"RefusesTheTopInWordsOfItsOwn",
     {{"        if (guess == target) {",
       R"(while (guess >= upperLimit) { cout << "Eh? Once more: "; cin >> guess; }
          if (guess == target) {)"}},
     {"win"}},
    {"ARightFirstGuessIsCalledHigh",
     {{"(guess == target)", "(guess == target && attempt > 1)"}},
     {"win"}},
    {"ARightFirstGuessGetsNoAnswer",
     {{"(guess == target)", "(guess == target && attempt > 1)"},
      {"cout << (guess < target", "if (guess != target) cout << (guess < target"}},
     {"win"}},
    {"TheCountOfMissesStandsForWon", {{"return 1;", "return attempt - 1;"}}, {"result"}},
    {"RefusesWhatTheHintsRuledOut",
     {{"    for (int attempt", "int low = 1, high = upperLimit; for (int attempt"},
      {"        if (guess == target) {",
       R"(while (guess < low || guess > high) { cout << "Outside the range.\nPlease guess again: "; cin >> guess; }
          if (guess < target) low = guess + 1; else high = guess - 1;
          if (guess == target) {)"}}},
    {"OnlyHighGuessesGetAHint", {{R"(Too low.\n)", ""}}, {"hints"}},
    {"EngineMadeAnewWithNoSeed",
     {{"#include <limits>", "#include <limits>\n#include <random>"},
      {"return rand() % upperLimit + 1;",
       "default_random_engine engine; return uniform_int_distribution<int>(1, "
       "upperLimit)(engine);"},
      {R"("Guess " << attempt)", R"("Move " << attempt)"},
      {". Enter a number from 1 to ", ", 1 to "}},
     {"secret.random"}},
    {"TheGameEndsAtItsFirstMiss",
     {{kHint, R"(cout << (guess < target ? "Too low.\n" : "Too high.\n"); break;)"},
      {R"(<< upperLimit << ": ";)", R"(<< upperLimit << ". (1..1024) ";)"}},
     {"guess.limit"}},
    {"EveryHighGuessWins",
     {{"guess == target", "guess >= target"},
      {R"(        cout << "Guess " << attempt << " of " << maxGuesses << ". Enter a number from 1 to "
             << upperLimit << ": ";)",
       R"(cout << (attempt == 1 ? "Your first guess: " : "? ");)"}},
     {"win"}},
    {"HighGuessesArePraisedLikeTheRightOne",
     {{"        if (guess == target) {",
       R"(if (guess >= target) cout << "Correct! Tries: " << attempt << "\n";
          if (guess == target) {)"},
      {kHint, R"(if (guess < target) cout << "Too low.\n";)"}},
     {"hints"}},
    {"ThePromptOffersARestart",
     {{R"(<< upperLimit << ": ";)", R"(<< upperLimit << " (r = restart, q = quit): ";)"}}},
    {"AWinnerAndALoserAreHailedTheWrongWayRound", {{kWon, "LOSER"}, {kLost, "WINNER"}}, {"result"}},
    {"AMissingElseTellsTheWinnerOfLivesThatRanOut",
     {{kHint, R"(if (attempt == maxGuesses) cout << "It was " << target << "\n";
          else cout << (guess < target ? "Too low.\n" : "Too high.\n");)"},
      {"} else {", "} {"},
      {kLost, "Sorry! You've run out of lives."}},
     {"result"}},
    {"AFirstGuessWinIsToldThatItNeverGuessed",
     {{"            return 1;", "return attempt;"},
      {"if (won) {", "if (won > 1) {"},
      {kWon, "You guessed my number"},
      {kLost, "You never guessed my number"}},
     {"result"}},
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
