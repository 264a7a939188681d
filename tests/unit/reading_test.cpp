#include "games/dialogue/plain_choice.h"
#include "games/higher_lower/hints.h"
#include "games/take_away/referee.h"
#include "games/take_away/start_question.h"
#include "support.h"

namespace labgrade::test {
namespace {

using namespace games;
using higher_lower::Miss;

Miss hint(const std::string& reply) {
    return higher_lower::HintReader(phrases()).said(reply, 50).miss;
}

TEST(Hints, EveryFormOfTooLowIsRead) {
    for (const char* reply : {"Too low, try a higher number",
                              "Higher!",
                              "LOW",
                              "Under.",
                              "Your guess is smaller than the number.",
                              "My number is higher than 50",
                              "Try a greater number",
                              "Not high enough",
                              "Higher by a large amount",
                              "Your guess is lower so go higher",
                              "my number > 50",
                              "The number you entered is lower",
                              "value is below the code",
                              "Is more big!",
                              "Go a bit high",
                              "Please try a little high",
                              "You enter less number, please enter greater number",
                              "you entered a smaller one please pick a bigger one",
                              "Guessed number is greater than your",
                              "Your guess is lower than the number that was generated",
                              "Go higher then you will find my number",
                              "Guess slightly low",
                              "ur guess is lower",
                              "50 < X",
                              "You guess small!",
                              "Aim high",
                              "Smaller than answer",
                              "Too lower number",
                              "It is too low than that of mine",
                              "The number is too low than what you are looking for",
                              "The secret number is TOO high than your guess",
                              "Don't guess so low",
                              "Don't go lower",
                              "Why not try a higher number?",
                              "Next time do not pick a smaller number",
                              "Try not to go any lower",
                              "You did not guess it try higher",
                              "The number to guess is greater",
                              "Your guess needs to be higher",
                              "Your guess has to be higher",
                              "Make your guess bigger",
                              "I want your number higher",
                              "Guess lower than the number",
                              "the number is greater than the guessed",
                              "The number is greater than the number you have chosen",
                              "Entered no. is smaller than actual no.",
                              "ur no is less than my no",
                              "The secret num is greater",
                              "No. 50 is too low",
                              "No. It is higher",
                              "Please increase the number!",
                              "The mystery number is superior !",
                              "Is to low, put one more big",
                              "Too low\nWarm, less than 11 away.",
                              "That was smaller than the secret numberGuess again (3 guesses left)",
                              "It is larger than 50.\nIt is < 90, > 50",
                              "Mine is larger than 50\nMine is under 90, 50 was tried, 95 too",
                              "1 | 90 | too high\n2 | 50 | too low"}) {
        EXPECT_EQ(hint(reply), Miss::Low) << reply;
    }
}

TEST(Hints, OnlyPlainWordsCanFailAProgram) {
    const auto is_firm = [](const char* reply) {
        return higher_lower::HintReader(phrases()).said(reply, 50).firm;
    };
    for (const char* reply :
         {"Your guess is a bit lower", "That is lower than mine", "Go higher",
          "Higher number please!", "Increase your guess", "It is above the secret number"})
        EXPECT_TRUE(is_firm(reply)) << reply;
    for (const char* reply :
         {"That is a smaller", "Your guess could do with being lower", "You are more than 50 out",
          "The guessed number is higher", "Your number is bigger than the guess"})
        EXPECT_FALSE(is_firm(reply)) << reply;
}

TEST(Hints, OtherUsesOfTheWordsAreNotHints) {
    for (const char* reply : {"Game over", "3 more tries", "Is it too high or too low?",
                              "New high score!", "Too many attempts", "It is > 20, < 80"}) {
        EXPECT_EQ(hint(reply), Miss::Unknown) << reply;
    }
}

std::optional<Side> winner(const std::string& ending, const std::string& report = "") {
    WinnerReader reader(phrases());
    if (!report.empty()) reader.learn_computer_name(report);
    return reader.read(clause_shapes(ending, phrases())).winner();
}

TEST(Winner, EveryFormOfTheComputerWinningIsRead) {
    for (const char* ending : {"I win!",
                               "You took the last penny and lose.",
                               "Y O U   L O S E",
                               "winner -> ai",
                               "Winner (game 1): Computer",
                               "🎉 And the winner is... Computer!",
                               "Loser: Human    Winner: Computer",
                               "The game goes to the computer.",
                               "You have been beaten.",
                               "Your opponent wins",
                               "The computer left you the last one and wins",
                               "You have won nothing. You lose!",
                               "Congratulations Computer, you have won the game!",
                               "Congratulations Computer! You won the game!",
                               "Well played computer! You lose.",
                               "Computer, congratulations you won",
                               "Congratulations Computer you won!",
                               "Computer, wins",
                               "The PC has wonn.",
                               "The computer have winned",
                               "Computer: You lose",
                               "The computer has prevailed!",
                               "Ya lost!",
                               "Beat ya!",
                               "Lost to the computer!",
                               "Ha, beat you again"}) {
        EXPECT_EQ(winner(ending), Side::Computer) << ending;
    }
    EXPECT_EQ(winner("I lost!"), Side::Human);
    EXPECT_EQ(winner("I am beaten. You win, mortal."), Side::Human);
    EXPECT_EQ(winner("VICTORY! The computer was stuck with the last penny."), Side::Human);
    EXPECT_EQ(winner("*** VICTORY *** The CPU was stuck with the last penny."), Side::Human);
    EXPECT_EQ(winner("Computer loses we win"), Side::Human);
    EXPECT_EQ(winner("None of your guesses were correct"), std::nullopt);
    EXPECT_EQ(winner("Player 0 wins"), std::nullopt);
    EXPECT_EQ(winner("Whoever takes the last penny loses."), std::nullopt);
}

TEST(Winner, AResultThatWasWithheldIsNotTold) {
    for (const char* ending :
         {"You avoided defeat!", "You stole the win", "The computer escaped a loss"})
        EXPECT_EQ(winner(ending), std::nullopt) << ending;
    EXPECT_EQ(winner("You avoided the last penny and take the win!"), Side::Human);
    EXPECT_EQ(winner("You missed and lose"), Side::Computer);
    EXPECT_EQ(winner("You missed it you lose"), Side::Computer);
}

TEST(Winner, TheComputersNameIsLearntFromItsMoves) {
    EXPECT_EQ(winner("The Banker wins", "The Banker pockets five."), Side::Computer);
    EXPECT_EQ(winner("Player 1 wins", "Player 1 takes 3"), Side::Computer);
    EXPECT_EQ(winner("Player 1 wins", "Player 2 takes 3"), Side::Human);
}

std::string answer_to(const std::string& reply, Purpose wanted) {
    const Question question = read_question(reply, phrases());
    for (const Option& option : question.options) {
        if (option.purpose == wanted) return option.answer;
    }
    return "none";
}

TEST(Questions, TheAnswersThatPlayAndQuitAreFound) {
    const std::vector<std::array<std::string, 3>> questions{
        {"You won! Play again? (y/n) ", "y", "n"},
        {"Back to the table?\n 1. Yes, play again\n 2. No, quit\n? ", "1", "2"},
        {"Play again?\nEnter y for yes or any other key to quit.", "y", "none"},
        {"PLAY AGAIN (YES=1, NO=0)? ", "1", "0"},
        {"Want to play again?\n[1].yes [2].no\n", "1", "2"},
        {"Quit now? [yes/no] ", "no", "yes"},
        {"1) Play a game\n2) How to play\n3) Quit\nYour choice: ", "1", "3"},
        {"Type 1 for another game or 0 to stop: ", "1", "0"},
        {"Do you want to play?\n1. Yes(y)\n2. No(N)\nChoice: ", "y", "N"},
        {"[N]ew game or e[x]it? ", "N", "x"},
        {"(P)lay again or (Q)uit? ", "P", "Q"},
        {"To play again press 1, to quit press 2", "1", "2"},
        {"Press Y for a fresh deal or N to exit", "Y", "N"},
        {"Type y/n to play again: ", "y", "n"},
        {"Press (y/n) to continue", "y", "n"},
        {"(y/n) Quit now? ", "n", "y"},
        {"Shall we play again yes or no ", "yes", "no"},
        {"Another game? (yes|no) ", "yes", "no"},
        {"Enter Y or N to quit: ", "none", "none"},
        {"One more? (0 = N/1 = Y) ", "1", "0"},
        {"One more? y=1/n=2 ", "1", "2"},
        {"One more? Press 1 if yes, 2 if not ", "1", "2"},
        {"One more? 1 = yes, anything else = no ", "1", "none"},
        {"For a rematch press 1, if not press any other number ", "1", "none"},
        {"To restart, press 1 and enter: ", "1", "none"},
        {"Press 0 to restart and any other key to exit ", "0", "none"},
        {"To restart, type 'yes'. To stop, type 'no'. ", "yes", "no"},
        {"Once more?\n1. Y\n2. N\n", "1", "2"},
        {"Exit?\nPress 1 for 'yes'\nPress 2 for 'no'\n", "2", "1"},
        {"One more? Press y for yes any key to exit", "y", "none"},
        {"One more?\nIf yes enter 'y' or enter any to exit: ", "y", "none"},
        {"To restart press 0 else press any key to stop", "0", "none"},
        {"Once more?\nYes - 1\nNo - 2\n", "1", "2"},
        {"Once more? [1(Yes)/2(No)] ", "1", "2"},
        {"1. Rematch with the same players\n2. Exit\n", "1", "2"},
        {"Play again (y/n) or q to quit: ", "y", "n"},
        {"exit = X | restart = A ", "A", "X"},
        {"Can u play again? ", "none", "none"},
        {"Type 'y' if you would like a rematch else type 'n': ", "y", "n"},
        {"Rematch? (anything but 'N' to go again) ", "none", "N"},
        {"Press y to play again or any other key to exit: ", "y", "none"}};
    for (const auto& [reply, play, quit] : questions) {
        EXPECT_EQ(answer_to(reply, Purpose::Play), play) << reply;
        EXPECT_EQ(answer_to(reply, Purpose::Quit), quit) << reply;
    }
}

TEST(Questions, OnlyAPlainOfferOfAGameCanFailAProgram) {
    const auto is_plain = [](const char* reply) {
        return is_plain_choice(read_question(reply, phrases()), phrases());
    };
    for (const char* reply :
         {"You won. Play again? ", "Play again? (y/n) ", "Quit? [yes/no] ",
          "Another game? 0 to quit, 1 to play ", "To play again press 1, to quit press 2",
          "Rematch? (1 = yes, anything else = no) ", "(P)lay again or e(x)it? ",
          "1) Play\n2) Change the pile\n3) Quit\n> ", "Press q to quit or any other key to restart",
          "Tester, do you want to quit? (y/n) "})
        EXPECT_TRUE(is_plain(reply)) << reply;
    for (const char* reply :
         {"Again? (1/0) ", "Enter Y or N to quit: ", "PROPOSE FURTHER GAME STOP ANSWER YES OR NO",
          "Want to stop? Enter NO ", "If you don't want a rematch press 1 ",
          "Rematch? Yes = Y or No = N ", "Rematch? (anything but 'N' to go again) ",
          "Play again or quit? (y/n) ", "Continue to the final scores? (y/n) ",
          "Are you tired of playing again? (y/n) ", "The game is done, shall we go on? (y/n) ",
          "Game finished - new one? (y/n) "})
        EXPECT_FALSE(is_plain(reply)) << reply;
}

TEST(Questions, YesIsNaturalOnlyWhereNoKeyIsNamed) {
    const auto takes_yes = [](const char* reply) {
        return is_natural_answer("y", read_question(reply, phrases()), Purpose::Play, phrases());
    };
    for (const char* reply :
         {"Play 1 more game? ", "Play again? :P ", "Play again? x) ", "Player 1 - play again? ",
          "(Round 2) Play again? ", "Play again, taking 1 to 5? "})
        EXPECT_TRUE(takes_yes(reply)) << reply;
    for (const char* reply :
         {"Press the R key to play again: ", "Play again? (1 - yes) ", "(P)lay again? ",
          "Again? 1 for another game ", "Do you want to continue or quit? "})
        EXPECT_FALSE(takes_yes(reply)) << reply;
}

TEST(Questions, TheLimitsOfAMoveAreNoYesOrNo) {
    EXPECT_FALSE(
        read_question("Make sure you take at least 1 marble but no more than 5! ", phrases())
            .is_yes_or_no());
}

TEST(Questions, PenniesOnThePromptsLineDoNotChangeIt) {
    EXPECT_EQ(read_prompt("o o o o How many? "), read_prompt("o How many? "));
}

TEST(Questions, ARowOfPenniesAndItsValueOfferNoKeys) {
    EXPECT_THAT(read_question("Left: 12p (o)(o)(o) How many? ", phrases()).options, IsEmpty());
}

TEST(Questions, OnlyAWaitForEnterIsAPause) {
    EXPECT_TRUE(is_pause("Rules.\nPress Enter to continue...", phrases()));
    EXPECT_FALSE(is_pause("Type your guess and press Enter: ", phrases()));
    EXPECT_FALSE(is_pause("Press Enter to play again, q to quit", phrases()));
    EXPECT_FALSE(is_pause("If you want no more press N else press Enter", phrases()));
    EXPECT_FALSE(is_pause("More? (ENTER to continue, anything else to stop) ", phrases()));
}

std::optional<Side> starter_after_first_option(const std::string& reply) {
    const Question question = read_question(reply, phrases());
    return take_away::side_meant(question.options.at(0), question, phrases());
}

TEST(Questions, ASidesBareNameIsTheStarterOnlyIfThatIsWhatIsAsked) {
    for (const char* reply : {"Who goes second?\n1) Computer\n2) Player\n",
                              "Who should NOT start? (1) Computer (2) Human",
                              "Let us start.\nWho waits? 1) Computer 2) Player: ",
                              "Who starts? 1) Player waits 2) Computer waits "})
        EXPECT_EQ(starter_after_first_option(reply), std::nullopt) << reply;
    for (const char* reply : {"The player who picks last loses.\nSelect the first player:\n1. "
                              "Computer\n2. Player\nEnter choice: ",
                              "Choose the starting side\n1. Computer\n2. Player\n",
                              "Who goes first?\n-------\n\n1. Computer\n2. Player\nChoice: ",
                              "Is the first move (1)Computer controlled or (2)Human controlled: "})
        EXPECT_EQ(starter_after_first_option(reply), Side::Computer) << reply;
}

TEST(Questions, WhoStartsIsTakenAtItsWordOnlyWhenPlain) {
    EXPECT_EQ(starter_after_first_option("Do you want to go first? (y/n)"), Side::Human);
    EXPECT_EQ(starter_after_first_option("Do you want to go first or not? (y/n)"), Side::Human);
    EXPECT_EQ(starter_after_first_option("Do you want to play the computer first? (y/n)"),
              std::nullopt);
    EXPECT_EQ(starter_after_first_option("Should the computer start? (y/n)"), Side::Computer);
    EXPECT_EQ(starter_after_first_option("Who starts: 1) you 2) Robot (1/2) "), Side::Human);
    for (const char* reply :
         {"Do you wanna start, yes or no? ", "Will you go first or second? (1/2) ",
          "Press 1 to go first or 2 if you want me to go first",
          "Enter 1 to start first, 0 to start second"})
        EXPECT_EQ(starter_after_first_option(reply), Side::Human) << reply;
    EXPECT_EQ(starter_after_first_option("Enter 0 if the computer should start otherwise enter 1"),
              Side::Computer);
    EXPECT_EQ(
        starter_after_first_option("Will you go first (y/n), otherwise the computer starts: "),
        Side::Human);
    EXPECT_EQ(starter_after_first_option("Who goes first? 1) Let me start 2) You start"),
              std::nullopt);
    EXPECT_EQ(starter_after_first_option("<H>uman or <C>omputer to open?"), Side::Human);
    EXPECT_EQ(
        read_question("Who goes first, Player(X) or Computer(O)?", phrases()).options.at(0).answer,
        "X");
    EXPECT_EQ(starter_after_first_option("Who goes first, [o]pponent or [c]omputer?"),
              std::nullopt);
    EXPECT_EQ(starter_after_first_option("Who goes first?\n1. Player 1\n2. Player 2\n"),
              std::nullopt);
    EXPECT_EQ(starter_after_first_option("Would you like the computer to go first or second?"),
              std::nullopt);
    EXPECT_EQ(starter_after_first_option("Should the computer let you start? y/n"), std::nullopt);
    EXPECT_EQ(starter_after_first_option("Do you want HAL to start? (y/n)"), std::nullopt);
    EXPECT_EQ(starter_after_first_option("Be Player 1 (goes first) or Player 2?"), std::nullopt);
}

TEST(Tally, LabelsMayStandOnEitherSideButNotBeSwapped) {
    const auto read = [](const char* text) {
        return take_away::read_tally(text, 7, 9, WinnerReader(phrases()), phrases());
    };
    for (const char* text :
         {"Wins: 7, losses: 9", "7 wins 9 losses", "Record (W-L): 7-9   Form: W L",
          "Computer: 9\nPlayer: 7", "You won seven and lost nine",
          "Wins against computer: 7\nLosses to the computer: 9",
          "Won 7, lost 9\nWon 7, lost 9\nWon 7, lost 9\nWon 7, lost 9",
          "Your wins:\n7\nYour losses:\n9", "Not won: 9 Not lost: 7", "No wins: 7 No losses: 9"}) {
        EXPECT_EQ(read(text), Status::Pass) << text;
    }
    for (const char* text :
         {"Wins: 9, losses: 7", "Computer: 7\nPlayer: 9", "Wins: 7, losses: 0", "Goodbye",
          "Won by Player 1: 9\nWon by Computer: 7", "Your wins:\n9\nYour losses:\n7"}) {
        EXPECT_EQ(read(text), Status::Fail) << text;
    }
    EXPECT_EQ(read("You won 7 of 16 games"), Status::Review);
    EXPECT_EQ(read("You lost 9 of 16 games"), Status::Review);
    EXPECT_EQ(read("You lost 9 of 16 games and won the rest"), Status::Review);
    EXPECT_EQ(read("You: 16 Computer: 9"), Status::Fail);
    for (const char* text : {"LOSSES\nYou 9\nComputer 7", "Last pennies taken - you: 9 computer: 7",
                             "You were beaten 9 times and I was beaten 7 times"})
        EXPECT_EQ(read(text), Status::Pass) << text;
    EXPECT_EQ(read("You were beaten 7 times and I was beaten 9 times"), Status::Fail);
    EXPECT_EQ(read("You took the last penny.\nYou 9\nComputer 7"), Status::Fail);
    EXPECT_EQ(read("Game 9: lost in 7\nGame 10: lost in 7\nGame 11: lost in 7\nGame 12: lost in "
                   "7\n7 won, 9 lost"),
              Status::Pass);
}

TEST(Screen, ARowMayRunIntoTheWordI) {
    EXPECT_EQ(take_away::read_screen("OOOOI take 2", "o", phrases()).drawings.at(0).count, 4);
}

TEST(Screen, RowsOfCirclesAreOneDrawing) {
    const auto screen = take_away::read_screen(
        "Left: 7\n(o)(o)(o)(o)(o)\n(o)(o)\nI take 2\noooooYour go", "o", phrases());
    ASSERT_EQ(screen.drawings.size(), 2U);
    EXPECT_EQ(screen.drawings[0].count, 7);
    EXPECT_EQ(screen.drawings[1].count, 5);
}

}  // namespace
}  // namespace labgrade::test
