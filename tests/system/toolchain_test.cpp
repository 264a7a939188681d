// The grader's own tools may be missing or broken, and that is no student's fault.

#include "support.h"

namespace labgrade::test {
namespace {

/// Grades a correct program with other settings for C++.
Grade grade_with(const std::function<void(Language&)>& change) {
    std::vector<Language> languages = library().languages();
    change(*std::ranges::find(languages, "cpp", &Language::id));
    return grade(*library().lab("guess-100"),
                 {{"guess.cpp", repository_file("reference/guess-100/cpp/guess.cpp")}}, 1,
                 languages);
}

TEST(Toolchain, ALinkerThatRefusesEveryProgramIsAnErrorAndNeverAZero) {
    const Grade result = grade_with([](Language& cpp) { cpp.build.emplace_back("-Wl,--absurd"); });
    EXPECT_THAT(result.rules_with(Status::Fail), IsEmpty());
    EXPECT_EQ(finding(result, "build").status, Status::Error);
    EXPECT_THAT(finding(result, "build").message, HasSubstr("--absurd"));
}

TEST(Toolchain, TheArgumentOfAnOptionalToolIsLeftOutWithIt) {
    const Grade result = grade_with([](Language& cpp) {
        cpp.build.emplace_back("-fuse-ld=absent");
        cpp.optional_tools["ld.absent"] = "-fuse-ld=absent";
    });
    EXPECT_THAT(problems(result), IsEmpty());
}

TEST(Toolchain, AFunctionThatIsNeverDefinedIsStillTheStudentsFault) {
    const Grade result = grade("guess-100", {{"a.cpp", "void play();\nint main() { play(); }\n"}});
    EXPECT_THAT(result.rules_with(Status::Fail), ElementsAre("build"));
}

}  // namespace
}  // namespace labgrade::test
