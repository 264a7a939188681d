#include "games/dialogue/session.h"
#include "support.h"
#include "text/csv.h"
#include "text/encoding.h"
#include "text/slips.h"

namespace labgrade::test {
namespace {

using namespace std::string_literals;

TEST(Encoding, FilesAsPeopleSaveThemReadAlike) {
    for (const std::string& saved :
         {"a\xC2\xA3\nb\n"s, "\xEF\xBB\xBF"s + "a\xC2\xA3\r\nb\r\n", "a\xA3\rb\r"s,
          "\xFF\xFE"s + "a\0\xA3\0\r\0\n\0b\0\n\0"s, "\0a\0\xA3\0\n\0b\0\n"s}) {
        EXPECT_EQ(text::decode_file(saved), "a£\nb\n");
        EXPECT_FALSE(text::looks_binary(saved));
    }
    EXPECT_TRUE(text::looks_binary("\177ELF\2\1\1\0\0\0\0\0\0\0\0\0"s));
}

TEST(Encoding, EscapeSequencesAndControlsNeverSurvive) {
    EXPECT_EQ(text::printable("\033[1;31mred\033[0m\a \033]0;title\ax\033[2J\033[Hy\xC2\x9B"),
              "red x\ny");
    games::Dice dice(1);
    for (int i = 0; i < 2000; ++i) {
        std::string bytes;
        while (bytes.size() < 24)
            bytes += static_cast<char>(dice.below(4) == 0 ? 0x1B : dice.below(256));
        const std::string clean = text::printable(bytes);
        EXPECT_EQ(clean.find_first_of("\033\r\a\b\0"s), std::string::npos);
        EXPECT_EQ(text::printable(clean), clean);
    }
}

TEST(Tokens, ADashBetweenNumbersIsNoMinus) {
    EXPECT_THAT(text::numbers(text::tokenize("take 1-5, left: -2 (-3) --4")),
                ElementsAre(1, 5, -2, -3, 4));
}

TEST(Tokens, NumberWordsBecomeNumbers) {
    EXPECT_THAT(text::numbers(phrases().with_number_words(text::tokenize("Twenty-one less THREE"))),
                ElementsAre(21, 3));
}

TEST(Pattern, AnyCaseSpacingAndPunctuationMatchesAndAChangedLetterDoesNot) {
    const text::Pattern pattern("Guess between 1 and 100 (<left> left)");
    games::Dice dice(2);
    for (int i = 0; i < 500; ++i) {
        const long long left = dice.below(50);
        std::string line;
        for (const std::string& word :
             text::split("guess between 1 and 100 " + std::to_string(left) + " left", ' ')) {
            line +=
                (dice.below(2) == 0 ? word : text::upper(word)) + " (,*:\t"[dice.below(6)] + " ";
        }
        EXPECT_EQ(pattern.find(line).value_or(text::Pattern::Captures{})["left"].number, left)
            << line;
        EXPECT_TRUE(pattern.find(line));
        line[line.find_first_of("nN")] = 'm';
        EXPECT_FALSE(pattern.find(line)) << line;
    }
}

TEST(Pattern, NumbersMustMatchWhole) {
    EXPECT_FALSE(text::Pattern("1 and 10").find("1 and 100"));
    EXPECT_FALSE(text::Pattern("Hello", {.exact = true}).find("hello"));
}

TEST(Pattern, ByValueANumberMatchesInAnyFormWithinItsTolerance) {
    const text::Pattern pattern("total -1234.5", {.by_value = true, .tolerance = 0.01});
    for (const char* line : {"Total: -$1,234.50.", "total=-1234.51", "TOTAL -1.2345e+03"})
        EXPECT_TRUE(pattern.find(line)) << line;
    for (const char* line : {"total 1234.5", "total -1234.52", "total -1234", "subtotal -1234.5"})
        EXPECT_FALSE(pattern.find(line)) << line;
    EXPECT_TRUE(text::Pattern("100 200", {.by_value = true}).find("100,200"));
    EXPECT_TRUE(text::Pattern("0.5", {.by_value = true}).find("is .5"));
    EXPECT_FALSE(text::Pattern("low", {.by_value = true}).find("lower or below"));
}

TEST(Pattern, TheFirstDifferenceIsLocated) {
    const auto difference =
        text::Pattern("between 1 and 100").nearest("Hi\nPick between 1 to 100: ");
    ASSERT_TRUE(difference);
    EXPECT_EQ(difference->line.substr(difference->offset), "to 100: ");
}

TEST(Pattern, OfTwoLinesThatAreAsCloseTheLaterIsShown) {
    const auto difference =
        text::Pattern("Guess a number").nearest("Welcome to Guess It\nGuess the number: ");
    ASSERT_TRUE(difference);
    EXPECT_EQ(difference->line, "Guess the number: ");
}

TEST(Csv, FormulasAreDefusedAndNumbersAreNot) {
    EXPECT_EQ(text::csv_row({"=1+1", "-2.5", "a,\"b\"", "@x"}),
              "\"'=1+1\",-2.5,\"a,\"\"b\"\"\",\"'@x\"\n");
    EXPECT_THAT(text::read_csv("a;\"b;\"\"\nc\";d", ';').front(), ElementsAre("a", "b;\"\nc", "d"));
}

TEST(Slips, UsualMisspellingsCountAndOtherWordsDoNot) {
    for (const char* typed : {"guesed", "gussed", "guessd", "geussed", "guessad"})
        EXPECT_TRUE(text::is_slip_for(typed, "guessed")) << typed;
    for (const auto& [typed, word] : {std::pair{"last", "lost"},
                                      {"winter", "winner"},
                                      {"lover", "lower"},
                                      {"enable", "unable"},
                                      {"fund", "found"}})
        EXPECT_FALSE(text::is_slip_for(typed, word)) << typed;
}

}  // namespace
}  // namespace labgrade::test
