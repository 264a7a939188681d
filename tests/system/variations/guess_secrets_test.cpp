// How the secret is drawn. Hints that are all alike come of a bad secret, or of a bad comparison.

#include "variation.h"

namespace labgrade::test {
namespace {

using HintsAllAlike = ::testing::TestWithParam<Variation>;

TEST_P(HintsAllAlike, Fails) { expect_verdicts("guess-1024", "guess.cpp", GetParam()); }

constexpr const char* kDraw = "rand() % upperLimit + 1";
constexpr const char* kHint = R"((guess < target ? "Too low.\n" : "Too high.\n"))";

const std::vector<Variation> kHintsAllAlike{
    {"MostSecretsAreTooLarge", {{kDraw, "rand() % (upperLimit * 10) + 1"}}, {"secret.range"}},
    {"SecretsOverflowOnBothSides", {{kDraw, "rand() * upperLimit + 1"}}, {"secret.range"}},
    {"TheSecretIsAlwaysOneAndTheHintIsBare",
     {{kDraw, "rand() / RAND_MAX * upperLimit + 1"},
      {kHint, R"((guess < target ? "Higher!\n" : "Lower!\n"))"}},
     {"secret.random"}},
    {"OneBareHintForEveryGuess", {{kHint, R"("Higher!\n")"}}, {"hints"}},
    {"EveryHintIsAboutTheFirstGuess",
     {{"int guess = 0;", "int guess = 0; static int first;"},
      {"(guess < target ?", "((first ? first : first = guess) < target ?"}},
     {"hints"}},
};

INSTANTIATE_TEST_SUITE_P(Variations, HintsAllAlike, ::testing::ValuesIn(kHintsAllAlike),
                         ::testing::PrintToStringParamName());

TEST(Variations, WhatEachDrawPrintsDoesNotAddUpToAFlood) {
    const std::pair talk{"{ return rand()",
                         R"({ cout << string(300, '*') << " Thinking...\n"; return rand())"};
    expect_verdicts("guess-1024", "guess.cpp", {"", {talk}});
    expect_verdicts("guess-1024", "guess.cpp",
                    {"", {talk, {kDraw, "rand() % upperLimit"}}, {"secret.range"}});
}

TEST(Variations, AFaultThatTakesManyDrawsGoesToAPerson) {
    const auto status_after = [](const std::string& fault) {
        const std::string code =
            edited(repository_file("reference/guess-1024/cpp/guess.cpp"), "{ return rand()",
                   "{ static int calls; " + fault + " return rand()");
        return finding(grade("guess-1024", {{"guess.cpp", code}}), "secret.range").status;
    };
    EXPECT_EQ(status_after("if (++calls > 20) for (;;) {}"), Status::Review);
    EXPECT_EQ(status_after("while (upperLimit == 2) {}"), Status::Fail);
    EXPECT_EQ(status_after("if (++calls > 20) abort();"), Status::Review);
    EXPECT_EQ(status_after("if (rand() % 100 == 0) abort();"), Status::Fail);
}

TEST(Variations, ASecretThatIsMostlyTooLargeIsNoFaultOfTheHints) {
    expect_verdicts("guess-100", "guess.cpp",
                    {"", {{"secrets(1, kLimit)", "secrets(1, 10 * kLimit)"}}, {"secret.range"}});
}

}  // namespace
}  // namespace labgrade::test
