// Specs, languages, source rules and function tests, on real programs.

#include "support.h"

namespace labgrade::test {
namespace {

std::string guessing_game() { return repository_file("reference/guess-100/cpp/guess.cpp"); }
std::string pennies() { return repository_file("reference/pennies/cpp/pennies.cpp"); }

TEST(Labs, ANewRangeInTheYamlAloneChangesWhatIsChecked) {
    const auto spec =
        spec_from(edited(repository_file("specs/guess-100.yaml"), "max: 100", "max: 50"));
    EXPECT_THAT(
        problems(grade(*spec, {{"a.cpp", edited(guessing_game(), "kLimit = 100", "kLimit = 50")}})),
        IsEmpty());
    EXPECT_THAT(grade(*spec, {{"a.cpp", guessing_game()}}).rules_with(Status::Fail),
                ElementsAre("prompt.wording", "secret.range"));
}

TEST(Labs, NewPenniesRulesInTheYamlAloneChangeWhatIsChecked) {
    const auto spec =
        spec_from(edited(edited(repository_file("specs/pennies.yaml"), "pile: 20", "pile: 21"),
                         "max_take: 5", "max_take: 3"));
    const std::string changed =
        edited(edited(pennies(), "Pennies = 20", "Pennies = 21"), "kMaxTake = 5", "kMaxTake = 3");
    EXPECT_THAT(problems(grade(*spec, {{"a.cpp", changed}})), IsEmpty());
    EXPECT_THAT(grade(*spec, {{"a.cpp", pennies()}}).rules_with(Status::Fail),
                ::testing::IsSupersetOf({"pile.start", "move.range", "computer.range"}));
}

TEST(Labs, HonestGeneratorsPass) {
    const std::string headers =
        "// Lab 2, CS 3230\n#include <chrono>\n#include <fstream>\n#include <unistd.h>\n"
        "#include <sys/syscall.h>\n";
    for (const char* seed :
         {"time(nullptr) ^ getpid()", "clock()",
          "[] { unsigned s = 0; syscall(SYS_getrandom, &s, 4, 0); return s; }()",
          "std::chrono::steady_clock::now().time_since_epoch().count()",
          R"([] { int s = 0; std::ifstream("/dev/urandom").read((char*)&s, 4); return s; }())"}) {
        const Grade result =
            grade("guess-100",
                  {{"a.cpp", headers + edited(guessing_game(), "std::random_device{}()", seed)}});
        EXPECT_THAT(problems(result), IsEmpty()) << seed;
        EXPECT_THAT(result.notes, IsEmpty()) << seed;
    }
}

TEST(Labs, JavasOtherGeneratorsPassAndTheirSleepsAreFree) {
    const std::string java = repository_file("reference/guess-100/java/GuessANumber.java");
    for (const char* draw :
         {"new java.security.SecureRandom().nextInt(LIMIT) + 1",
          "(int) Math.ceil(Math.random() * LIMIT)",
          "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, LIMIT + 1)"}) {
        const std::string sleeps =
            "; try { java.util.concurrent.TimeUnit.MINUTES.sleep(1); Thread.sleep(60000); } catch "
            "(Exception e) {}";
        EXPECT_THAT(
            problems(grade("guess-100",
                           {{"GuessANumber.java",
                             edited(java, "(int) (Math.random() * LIMIT) + 1", draw + sleeps)}})),
            IsEmpty())
            << draw;
    }
}

TEST(Labs, JavaRunsShareNoStateHoweverTheyEnd) {
    const auto spec = spec_from(
        "format: 1\nid: a\nlanguages: [java]\nrules:\n  - {id: build, weight: 1}\n  - {id: runs, "
        "weight: 1}\n"
        "  - {id: it, weight: 1, dialogues: [&a [expect: run 1], *a, &b [expect: run 1, send: x, "
        "exit: true], *b, *a]}");
    for (const std::string ending :
         {"System.exit(3);", "in.close(); System.out.close();", "System.setOut(null);"}) {
        const std::string code =
            "class A { static int runs; public static void main(String[] a) { "
            "System.out.print(\"run \" + ++runs);"
            "var in = new java.util.Scanner(System.in); try { in.next(); } catch (Throwable t) { "
            "return; } " +
            ending + " } }";
        EXPECT_THAT(problems(grade(*spec, {{"A.java", code}})), IsEmpty()) << ending;
    }
}

TEST(Labs, OutputThatVariesByItselfIsNoted) {
    const std::string code =
        edited(guessing_game(), "std::random_device{}()",
               "(std::cout << __builtin_ia32_rdtsc() % 1000000007 << '\\n', time(0))");
    EXPECT_THAT(grade("guess-100", {{"a.cpp", code}}).notes, ElementsAre(HasSubstr("varies")));
}

TEST(Labs, WindowsHabitsAreRepairedAndNotedUnlessTheSpecSaysNo) {
    std::string utf16 = "\xFF\xFE";
    for (const char c : text::replace_all(
             "#include \"stdafx.h\"\n#include <Windows.h>\n#include \"EXTRA.h\"\n" + pennies(),
             "\n", "\r\n"))
        utf16 += {c, '\0'};
    const std::vector<File> files{
        {"a.cpp", utf16},
        {"extra.h", "void wait() { int n; Sleep(9000); sscanf_s(\"1\", \"%d\", &n); }"}};
    const Grade repaired = grade("pennies", files);
    EXPECT_THAT(problems(repaired), IsEmpty());
    EXPECT_THAT(repaired.notes, ::testing::Contains(HasSubstr("windows.h")));
    EXPECT_THAT(grade(*spec_from(repository_file("specs/pennies.yaml") + "repairs: false\n"), files)
                    .rules_with(Status::Fail),
                ElementsAre("build"));
}

TEST(Labs, ANameThatOnlyLinuxReservesBuilds) {
    EXPECT_THAT(problems(grade("pennies", {{"a.cpp", pennies() + "int random;\n"}})), IsEmpty());
}

TEST(Labs, TheFirstCompilerErrorComesFirst) {
    const Grade result = grade("pennies", {{"a.cpp", "int main() {\n  one();\n  two();\n}\n"}});
    EXPECT_THAT(finding(result, "build").message, HasSubstr("one"));
    EXPECT_EQ(finding(result, "build").location.value_or(Location{}).line, 2);
    EXPECT_EQ(result.score, 0);
}

TEST(Labs, EachInterpreterReportsSyntaxErrorsAndCrashes) {
    const std::vector<std::array<std::string, 3>> programs{
        {"a.py", "x = (", "\nprint(1 / 0)"},
        {"a.rb", "def x(", "\nputs 1 / 0"},
        {"a.pl", "my $x = ;", "my $z = 0;\nprint 1 / $z;"},
        {"a.js", "let x = ;", "\nlet y = null.size;"},
        {"a.yab", "if x then\n", "dim a(1)\nprint a(5)\n"}};
    for (const auto& [name, malformed, crashing] : programs) {
        EXPECT_THAT(grade("pennies", {{name, malformed}}).rules_with(Status::Fail),
                    ElementsAre("build"))
            << name;
        const Finding crash = finding(grade("pennies", {{name, crashing}}), "runs");
        EXPECT_THAT(crash.message, HasSubstr("crashed")) << name;
        EXPECT_EQ(crash.location.value_or(Location{}).line, 2) << name;
    }
}

TEST(Labs, PythonTwoIsTranslatedUnlessRepairsAreOff) {
    const std::vector<File> files{
        {"a.py", repository_file("sample_submissions/pennies/python-2/pennies.py")}};
    EXPECT_THAT(grade("pennies", files).notes, ::testing::Contains(HasSubstr("Python 2")));
    const Grade strict =
        grade(*spec_from(repository_file("specs/pennies.yaml") + "repairs: false\n"), files);
    EXPECT_THAT(finding(strict, "build").message, HasSubstr("not translated"));
    EXPECT_DOUBLE_EQ(strict.open_points, 100);
}

TEST(Labs, PythonForBothVersionsRunsAsItIs) {
    const std::string code =
        "raw_input = input\n" +
        edited(repository_file("reference/pennies/python/pennies.py"), "= input(", "= raw_input(");
    const Grade result = grade("pennies", {{"a.py", code}});
    EXPECT_THAT(problems(result), IsEmpty());
    EXPECT_THAT(result.notes, ::testing::Not(::testing::Contains(HasSubstr("Python 2"))));
}

TEST(Labs, WhatCannotBeRunGoesToAPersonWithTheReason) {
    const std::vector<std::array<std::string, 4>> programs{
        {"pennies", "a.py", "print 'Pennies'\nx = (", "not translated"},
        {"pennies", "a.py", "print 'Pennies' > 5", "translation to Python 3 may be at fault"},
        {"pennies", "a.py", "import colours_of_its_own", "needs a library"},
        {"pennies", "a.pde", "void setup() {}\nvoid draw() {}", "Processing.js"},
        {"guess-100", "A.java",
         "class A { public static void main(String[] a) {\n JOptionPane.showInputDialog(1); } }",
         "window"}};
    for (const auto& [lab, name, code, reason] : programs) {
        const Grade result = grade(lab, {{name, code}});
        EXPECT_THAT(finding(result, "runs").message, HasSubstr(reason));
        EXPECT_DOUBLE_EQ(result.open_points, 100);
    }
}

TEST(Labs, AKeywordInACommentOrAStringProvesNothing) {
    const Grade result =
        grade("guess-100",
              {{"a.c", "int main(void) { /* if for while */ return *\"if (x) while (y)\"; }"}});
    EXPECT_EQ(finding(result, "source.if").status, Status::Fail);
    EXPECT_EQ(finding(result, "source.loops").status, Status::Fail);
}

TEST(Labs, AFunctionFailureShowsTheSmallestCall) {
    const Grade result =
        grade("binary-search", {{"a.cpp", R"(int binarySearch(int a[], int s, int e, int t) {
        if (s >= e) return -1;
        int m = (s + e) / 2;
        return a[m] == t ? m : a[m] < t ? binarySearch(a, m + 1, e, t) : binarySearch(a, s, m - 1, t);
    }
    int main() {})"}});
    EXPECT_EQ(finding(result, "search.result").message,
              "binarySearch({10}, 0, 0, 10) returned -1, and should return 0.");
}

TEST(Labs, ListedCallsTakeEveryType) {
    const auto spec = spec_from(R"yaml(format: 1
id: t
languages: [cpp]
functions:
  label:
    signature: string label(string, char, bool, double, int[])
    calls: [{with: ["a b", x, true, 2.5, [7, 8]], returns: a bx58}]
rules:
  - {id: build, weight: 1}
  - {id: runs, weight: 1}
  - {id: label, weight: 1, function: {name: label}}
)yaml");
    const std::string code =
        "#include <string>\nint main() {}\nstatic std::string label(const std::string& s, char c, "
        "bool b, double d, int* a) {"
        "return s + c + std::to_string(int(d * 2 * b)) + std::to_string(a[1]); }";
    EXPECT_THAT(problems(grade(*spec, {{"a.cpp", code}})), IsEmpty());
    EXPECT_THAT(problems(grade(*spec, {{"a.cpp", edited(code, "a[1]", "a[0]")}})),
                ElementsAre(HasSubstr("returned a bx57, and should return a bx58")));
}

TEST(Labs, TheElixirStarterCompiles) {
    std::vector<File> files;
    for (const char* path :
         {"mix.exs", "lib/extra.ex", "lib/extra/game_server.ex", "lib/extra/guesser.ex"}) {
        files.push_back({path, repository_file(std::string("specs/starters/otp-guesser/") + path)});
    }
    const Grade result = grade("otp-guesser", files);
    EXPECT_THAT(result.rules_with(Status::Fail), ElementsAre("runs"));
    EXPECT_THAT(finding(result, "runs").message, HasSubstr("Write Extra.Guesser.play"));
}

}  // namespace
}  // namespace labgrade::test
