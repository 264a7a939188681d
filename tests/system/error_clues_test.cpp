// Each clue in clues.yaml, against the error that the real compiler or interpreter gives.

#include <set>

#include "support.h"

namespace labgrade::test {
namespace {

struct Error {
    std::string code;
    const char* clue;
};

/// Between them, the errors must bring out every clue that the language has.
void expect_clues(const std::string& lab, const std::string& file,
                  const std::vector<Error>& errors) {
    std::set<std::string> unseen;
    std::set<std::string> seen;
    for (const Error& error : errors) {
        const Grade result = grade(lab, {{file, error.code}});
        const bool builds = finding(result, "build").status == Status::Pass;
        const Finding& failure = finding(result, builds ? "runs" : "build");
        EXPECT_THAT(failure.clues, ElementsAre(HasSubstr(error.clue))) << failure.message;
        seen.insert(failure.clues.begin(), failure.clues.end());
        for (const Clue& clue : result.programs.at(0).language->clues) unseen.insert(clue.say);
    }
    std::erase_if(unseen, [&](const std::string& clue) { return seen.contains(clue); });
    EXPECT_THAT(unseen, IsEmpty());
}

TEST(ErrorClues, Cpp) {
    const auto in_main = [](const std::string& body) {
        return "#include <iostream>\nusing namespace std;\nint main() {\n" + body + "\n}\n";
    };
    expect_clues(
        "guess-100", "a.cpp",
        {{"#include <iostream>\nint main() { cout << 1; }", "std:: before it"},
         {in_main("int a; cint >> a;"), "named cin and cout"},
         {in_main("do { char again; } while (again == 'y');"), "not known outside"},
         {in_main("int a = 1\nint b = 2;"), "semicolon is missing"},
         {in_main("while (cin) {"), "has no }"},
         {in_main("if (cin); cout << 1; else cout << 2;"), "the if above"},
         {"int f(int);\nint main() { f(1, 2); }", "same parameters"},
         {"int Main() { return 0; }", "named main"},
         {"void mainMenu(int);\nint main() { mainMenu(1); }", "has no body"},
         {"void f(int a[]) {}\nint main() { int a[1]; f(a[]); }", "no types and no []"},
         {in_main(R"(char c; if (c == "y") {})"), "a single char"},
         {in_main("string s; if (s == 'y') {}"), "with double quotes"},
         {in_main("int a; cin << a;"), "arrows"},
         {in_main("int a; if (a % 2 = 0) {}"), "write =="},
         {"#include <string>\nusing namespace std;\nint move;\nint main() { to_string(move); }",
          "this name too"},
         {"int f(int n) { return f(n + 1); }\nint main() { f(0); }", "without a call"},
         {in_main("int games = 0; cout << 100 / games;"), "is 0 there"}});
}

TEST(ErrorClues, Java) {
    const auto in_main = [](const std::string& body) {
        return "import java.util.Scanner;\nclass A { public static void main(String[] words) {\n" +
               body + "\n} }\n";
    };
    expect_clues("guess-100", "A.java",
                 {{in_main("int a = 1"), "semicolon is missing"},
                  {in_main("while (true) {"), "has no }"},
                  {in_main("if (true); int a = 1; else a = 2;"), "the if above"},
                  {in_main("int games = 0; games = 100 / games;"), "is 0 there"},
                  {in_main("new Random();"), "need an import"},
                  {in_main("int a; a++;"), "Give the variable a value"},
                  {in_main("int a = 1; int a = 2;"), "only the first time"},
                  {in_main("int a = Math.random();"), "Put (int)"},
                  {in_main("int a = 1; if (a = 2) {}"), "write =="},
                  {in_main(R"(new Scanner("y").nextInt();)"), "is not one"},
                  {in_main("new Scanner(System.in).close(); new Scanner(System.in).next();"),
                   "Closing a Scanner"},
                  {in_main(R"("".charAt(0);)"), "may be empty"},
                  {in_main(R"("y".charAt(1);)"), "first character"},
                  {in_main(R"(System.out.printf("%f", 1);)"), "%d for an int"}});
}

TEST(ErrorClues, Python) {
    expect_clues("pennies", "a.py",
                 {{"print(20 - '3')", "with int()"},
                  {"print('Left: ' + 20)", "with str()"},
                  {"pile = 20\ndef take():\n    pile -= 1\ntake()", "global"},
                  {"print(Pile)", "spelling"},
                  {"import random\nrandom.randint(1, 0)", "upper end"},
                  {"def take():\n    pass\nprint(20 - take())", "gives None"},
                  {"if True:\nprint(1)", "same indent"}});
}

TEST(ErrorClues, Elixir) {
    const auto playing = [](const std::string& play, const std::string& server = "") {
        return "defmodule Extra do\nuse Application\n"
               "def start(_, _), do: Supervisor.start_link([], strategy: :one_for_one)\nend\n"
               "defmodule Extra.GameServer do\nuse GenServer\ndef init(a), do: {:ok, a}\n" +
               server + "\nend\ndefmodule Extra.Guesser do\ndef play do\n" + play + "\nend\nend\n";
    };
    const std::string call =
        "{:ok, s} = GenServer.start(Extra.GameServer, 1)\nGenServer.call(s, :a)";
    expect_clues(
        "otp-guesser", "lib/extra.ex",
        {{playing("cond do"), "has no end"},
         {playing("GameServer.new_game()"), "add an alias"},
         {playing("GenServer.call(Extra.GameServer, :a)"), "No server has that name"},
         {playing(call, "def handle_call(_, _, _), do: {:reply, 1}"), "Look in the server"},
         {playing(call, "def handle_call(:b, _, a), do: {:reply, 1, a}"), "No handle_call"}});
}

TEST(ErrorClues, TheLibrarysOverloadsAreLeftOut) {
    const Grade result =
        grade("guess-100",
              {{"my a.cpp", "#include <iostream>\nint main() {\nstd::cin << 1;\nlater;\n}"}});
    EXPECT_THAT(finding(result, "build").details,
                ::testing::AllOf(HasSubstr("later;"), Not(HasSubstr("/usr/"))));
}

TEST(ErrorClues, AClashOfNamesShowsTheStudentsOwn) {
    const Grade result = grade(
        "guess-100",
        {{"a.cpp",
          "#include <algorithm>\nusing namespace std;\nint count;\nint main() { count++; }"}});
    EXPECT_THAT(finding(result, "build").details, HasSubstr("int count;"));
}

TEST(ErrorClues, TheParsersWarningsAreExplainedWithTheirLines) {
    const std::vector<Error> lines{
        {"int a() { int pile; return pile; }", "pile has no value yet"},
        {"int b(int n) { int take; if (n > 6) take = 1; return take; }", "that take gets a value"},
        {"int c(int n) { if (n > 0) return 1; }", "a return on every way"},
        {"void d() { d(); }", "calls itself every time"},
        {"void e() { for (int i = 0; i < 9;) d(); }", "depends on i,"},
        {"void f() { for (int i = 0; i < 9; i++) { i++; } }", "changes twice"},
        {"void g() { for (int i = 0; i < 9; i++) return; }", "first round"},
        {"bool h(int n) { return n != 1 || n != 2; }", "always true"},
        {"bool i(int n) { return n < 1 && n > 5; }", "never true"},
        {"bool j(int n) { return 1 <= n <= 5; }", "a number with true or false"},
        {"bool k(int n) { return n == n; }", "with itself"},
        {R"(bool l(char* s) { return s == "y"; })", "use strcmp"},
        {"bool m(int n) { return n == 'yes'; }", "one character"},
        {"void n(int pile) { pile - 1; }", "does nothing with it"},
        {"void o(int n) {\nif (n)\n  d();\n  d(); }", "not part of the if"},
        {"void p(int n) { switch (n) { case 1: d(); case 2: d(); } }", "no break"},
        {"void q(int n) { { int n = 20; } }", "second variable"},
        {"void r(int wins) { wins = 1; }", "wins is a copy"},
        {"int s(int a[]) { return sizeof(a); }", "Pass the size"},
        {"void t() { int a[5]; a[5] = 1; }", "no element 5"},
        {R"(extern "C" int scanf(const char*, ...); )"
         R"(void u(int n) { scanf("%d", n); })",
         "needs &"}};
    std::string code;
    std::vector<::testing::Matcher<std::string>> notes;
    for (const Error& line : lines) {
        code += line.code + "\n";
        const std::string place = std::to_string(std::ranges::count(code, '\n'));
        notes.emplace_back(::testing::AllOf(::testing::StartsWith("a.cpp, line " + place + ": "),
                                            HasSubstr(line.clue)));
    }
    const Grade result = grade("guess-100", {{"a.cpp", code + "int main() {}"}});
    EXPECT_THAT(result.notes, ::testing::ElementsAreArray(notes));
    EXPECT_EQ(lines.size(), result.programs.at(0).language->warnings.size());
}

TEST(ErrorClues, ASlipIsNotedOnlyIfPlayGoesWrong) {
    const std::string code = repository_file("reference/guess-100/cpp/guess.cpp");
    const auto notes = [](const std::string& source) {
        return grade("guess-100", {{"a.cpp", source}}).notes;
    };
    EXPECT_THAT(notes(edited(code, "while (playing)", "while (playing = true)")),
                ElementsAre(HasSubstr("a.cpp, line 63: A single =")));
    EXPECT_THAT(notes(code + "void unused(int a) { if (a = 1) a - 1; }"), IsEmpty());
}

}  // namespace
}  // namespace labgrade::test
