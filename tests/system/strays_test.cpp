// Drafts, scraps and templates that lie beside a program cost it nothing.

#include "support.h"

namespace labgrade::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string search() { return repository_file("reference/binary-search/cpp/search.cpp"); }
std::string java() { return repository_file("reference/guess-100/java/GuessANumber.java"); }

TEST(Strays, AScrapIsLeftOutAndNotedButAHelperIsKept) {
    const std::string code =
        edited(search(), "const int MAX_SIZE = 100;", "extern const int MAX_SIZE;");
    const Grade result = grade("binary-search", {{"search.cpp", code},
                                                 {"size.cpp", "extern const int MAX_SIZE = 100;"},
                                                 {"tempCodeRunnerFile.cpp", "cin >> target;"}});
    EXPECT_THAT(problems(result), IsEmpty());
    EXPECT_THAT(result.notes, ElementsAre(HasSubstr("Left out tempCodeRunnerFile.cpp")));
}

TEST(Strays, AnErrorInAHelperThatIsNeededStillFails) {
    const std::string code =
        edited(search(), "const int MAX_SIZE = 100;", "extern const int MAX_SIZE;");
    const Grade result = grade(
        "binary-search", {{"search.cpp", code}, {"size.cpp", "extern const int MAX_SIZE = ;"}});
    EXPECT_THAT(result.rules_with(Status::Fail), ElementsAre("build"));
    EXPECT_EQ(finding(result, "build").location.value_or(Location{}).file, "size.cpp");
}

TEST(Strays, ADraftIsNotTakenForTheWork) {
    const std::string faulty = edited(search(), "middle - 1", "middle - 2");
    for (const File& draft : std::vector<File>{{"old/search.cpp", faulty},
                                               {"search - Copy.cpp", faulty},
                                               {"a.cpp", "/*\n" + faulty + "*/\n"}})
        EXPECT_THAT(problems(grade("binary-search", {draft, {"search.cpp", search()}})), IsEmpty())
            << draft.path;
}

TEST(Strays, AJavaClassCountsOnlyIfTheProgramNamesIt) {
    const File circle{"Circle.java", "class Circle { double area() { return 0; } }"};
    const File guess{"Guess.java", "class Guess {}"};  // Its name is in the prompt.
    const File test{"test/AppTest.java",
                    "import org.junit.Test; class AppTest { @Test void a() {} }"};
    EXPECT_THAT(problems(grade("guess-100", {{"GuessANumber.java", java()}, circle, guess, test})),
                IsEmpty());
    const std::string user = edited(java(), "char answer;", "char answer; new Circle().area();");
    EXPECT_THAT(grade("guess-100", {{"GuessANumber.java", user}, circle}).rules_with(Status::Fail),
                Contains("source.class"));
}

}  // namespace
}  // namespace labgrade::test
