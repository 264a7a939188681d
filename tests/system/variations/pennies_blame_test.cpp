// A fault in Pennies leaves the rules beside it judged, and is proved by the right move.

#include "variation.h"

namespace labgrade::test {
namespace {

std::string reference() { return repository_file("reference/pennies/cpp/pennies.cpp"); }

TEST(Variations, ACountThatIsAlwaysWrongLeavesTheOtherRulesJudged) {
    const std::string code = reference();
    for (const std::string& changed : {edited(code, "pennies -= playerMove", "playerMove"),
                                       edited(code, "pennies -= take", "pennies += take")}) {
        const Grade result = grade("pennies", {{"pennies.cpp", changed}});
        expect_failures(result, {"pile.arithmetic"});
        for (const char* rule : {"pile.display", "computer.range", "computer.random", "move.range"})
            EXPECT_EQ(finding(result, rule).status, Status::Pass) << rule;
    }
}

TEST(Variations, AReplayThatNeverWorksIsNotBlamedOnAStrayDigit) {
    const std::string code = edited(reference(), R"(askYesNo("Play again?"))",
                                    R"(ask("Play 1 more game? ").size() > 99)");
    EXPECT_THAT(finding(grade("pennies", {{"pennies.cpp", code}}), "replay").message,
                ::testing::StartsWith("Answering \"y\""));
}

TEST(Variations, AGameThatPlaysItselfStillStartsWithAFullPile) {
    std::string code = reference();
    code = edited(code, "int pennies = kStartingPennies;",
                  "int pennies = kStartingPennies; static int mine = 0;");
    code = edited(code, "pennies -= playerMove(pennies);",
                  "if (mine == 0) mine = playerMove(pennies); pennies -= mine;");
    EXPECT_THAT(grade("pennies", {{"pennies.cpp", code}}).rules_with(Status::Fail),
                ::testing::AllOf(::testing::Contains("pile.arithmetic"),
                                 ::testing::Not(::testing::Contains("pile.start"))));
}

TEST(Variations, AZeroThatIsAlwaysTakenIsNotBlamedOnTheTryBefore) {
    const std::string code = edited(reference(), "take >= 1", "take >= 0");
    EXPECT_THAT(finding(grade("pennies", {{"pennies.cpp", code}}), "move.range").message,
                ::testing::StartsWith("I tried to take 0. "));
}

TEST(Variations, AComputerThatTakesAllButOneAtOnceBreaksItsRangeAndNotTheCount) {
    const std::string code =
        edited(reference(), "pennies <= kMaxTake + 1", "pennies > kMaxTake + 1");
    const Grade result = grade("pennies", {{"pennies.cpp", code}});
    EXPECT_EQ(finding(result, "computer.range").status, Status::Fail);
    EXPECT_EQ(finding(result, "pile.arithmetic").status, Status::Pass);
}

}  // namespace
}  // namespace labgrade::test
