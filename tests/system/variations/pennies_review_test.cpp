// Games of Pennies that the grader cannot judge go to a person.

#include "support.h"

namespace labgrade::test {
namespace {

std::string reference() { return repository_file("reference/pennies/cpp/pennies.cpp"); }

TEST(Variations, AWinnerThatIsOnlyANumberGoesToAPerson) {
    std::string code = reference();
    code = edited(edited(code, "You win!", "Side 1 wins"), "The computer wins.", "Side 2 wins");
    EXPECT_THAT(problems(grade("pennies", {{"pennies.cpp", code}})),
                ElementsAre(::testing::StartsWith("winner: review")));
}

TEST(Variations, AChoiceOfStarterThatLapsesUnsaidGoesToAPerson) {
    const std::string code = edited(reference(), R"(askYesNo("Do you want to go first?");)",
                                    R"(true; static int games = 0;
        if (games++ == 0) playersTurn = askYesNo("Do you want to go first?");)");
    EXPECT_THAT(problems(grade("pennies", {{"pennies.cpp", code}})),
                ElementsAre(::testing::StartsWith("first.choice: review")));
}

TEST(Variations, AMoveInUnknownWordsGoesToAPerson) {
    for (const char* report : {R"(takes " << (take == 5 ? "a handful" : std::to_string(take)) <<)",
                               R"(takes " << std::string(take, '|') <<)"}) {
        const std::string code = edited(reference(), R"(takes " << take <<)", report);
        EXPECT_THAT(problems(grade("pennies", {{"pennies.cpp", code}})),
                    ElementsAre(::testing::StartsWith("computer.reports: review")));
    }
}

TEST(Variations, AComputerWhoseMoveEndsTheGameHasStillStarted) {
    const std::string code = edited(reference(), "pennies -= take;", "pennies = -take;");
    EXPECT_THAT(grade("pennies", {{"pennies.cpp", code}}).rules_with(Status::Fail),
                ElementsAre("winner"));
}

TEST(Variations, AGameThatTakesNoMoveGoesToAPersonWithAClue) {
    const std::string code =
        edited(reference(), "take >= 1 && take <= most", "take <= 1 && take >= most");
    const Finding doubt = finding(grade("pennies", {{"pennies.cpp", code}}), "move.range");
    EXPECT_EQ(doubt.status, Status::Review);
    EXPECT_THAT(doubt.clues, ElementsAre(HasSubstr("compared with a number")));
}

TEST(Variations, ABetThatNoLongerWorksIsNoFaultOfThePile) {
    const std::string code =
        edited(reference(), "    int pennies = kStartingPennies;",
               R"(static int games = 0; ++games; int pennies = kStartingPennies;
           while (ask("Your bet? ") != (games < 4 ? "1" : "2")) {})");
    EXPECT_THAT(grade("pennies", {{"pennies.cpp", code}}).rules_with(Status::Fail), IsEmpty());
}

TEST(Variations, AFaultInAGameWhosePileIsNeverShownGoesToAPerson) {
    std::string code = reference();
    code = edited(edited(code, "        showPile(pennies);", ""), "Pennies = 20", "Pennies = 21");
    const Grade result = grade("pennies", {{"pennies.cpp", code}});
    EXPECT_THAT(result.rules_with(Status::Fail), ::testing::ElementsAre("pile.display"));
    EXPECT_EQ(finding(result, "winner").status, Status::Review);
    EXPECT_EQ(finding(result, "tally").skipped_for, "pile.display");
}

TEST(Variations, APileWhoseSizeIsAskedForGoesToAPerson) {
    const std::string code =
        edited(reference(), "int pennies = kStartingPennies;",
               R"(int pennies = std::atoi(ask("How many shall we start with? ").c_str());)");
    EXPECT_THAT(problems(grade("pennies", {{"pennies.cpp", code}})),
                ::testing::ElementsAre(::testing::StartsWith("pile.start: review")));
}

TEST(Variations, YourWinnerBeforeANameGoesToAPerson) {
    std::string code = reference();
    code = edited(code, "You win!", "Your winner, by knockout... the challenger!");
    code = edited(code, "The computer wins.", "Your winner, by knockout... the computer!");
    EXPECT_THAT(problems(grade("pennies", {{"pennies.cpp", code}})),
                ::testing::ElementsAre(::testing::StartsWith("winner: review")));
}

TEST(Variations, AnUndrawnPileThatNeverFallsGoesToAPersonWithTheMovesMade) {
    const std::string code =
        edited(reference(), "        showPile(pennies);", R"(std::cout << "20 left\n";)");
    const Grade result = grade("pennies", {{"pennies.cpp", code}});
    const Finding& doubt = finding(result, "pile.display");
    EXPECT_EQ(doubt.status, Status::Review);
    EXPECT_THAT(doubt.message, ::testing::StartsWith("I cannot see the pile fall"));
    EXPECT_EQ(std::ranges::count(doubt.screen, "1", &ScreenLine::typed), 2);
}

}  // namespace
}  // namespace labgrade::test
