// Real children, on a real terminal.

#include "support.h"

namespace labgrade::test {
namespace {

Grade run_c(const std::string& body,
            const std::string& steps = "[{send: 5}, {expect: got 5}, {exit: true}]") {
    const auto spec = spec_from(R"(format: 1
id: t
languages: [c]
limits: {cpu_seconds: 0.3, idle_seconds: 0.3, memory_mb: 64, processes: 8, file_mb: 1}
rules:
  - {id: build, weight: 1}
  - {id: runs, weight: 1}
  - {id: talk, weight: 1, steps: )" +
                                steps + "}\n");
    return grade(*spec, {{"t.c",
                          "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include "
                          "<string.h>\n#include <time.h>\n"
                          "#include <unistd.h>\nint main(void) { int n;\n" +
                              body + "\n}\n"}});
}

constexpr const char* kEcho = R"(scanf("%d", &n); printf("got %d", n);)";

std::string fault_of(const std::string& body) { return finding(run_c(body), "runs").message; }

TEST(Driver, APromptWithNoNewlineIsSeenBeforeTheInput) {
    EXPECT_THAT(problems(run_c(R"(printf("Number: ");)" + std::string(kEcho),
                               "[{expect: Number}, {send: 5}, {forbid: Number}, {expect: got 5}]")),
                IsEmpty());
}

TEST(Driver, AReadWithNoPromptIsAnswered) { EXPECT_THAT(problems(run_c(kEcho)), IsEmpty()); }

TEST(Driver, WhatIsTypedIsNotOutput) {
    EXPECT_THAT(run_c(R"(scanf("%d", &n);)", "[{send: 5}, {expect: 5}]").rules_with(Status::Fail),
                ElementsAre("talk"));
}

TEST(Driver, AReadInAChildProcessIsSeen) {
    EXPECT_THAT(problems(run_c("if (fork() == 0) {" + std::string(kEcho) + "} else wait(0);")),
                IsEmpty());
}

TEST(Driver, EnterFollowsASingleKeyOnlyIfItIsAwaited) {
    const std::string raw = R"(system("stty -icanon");)";
    EXPECT_THAT(problems(run_c(raw + R"(for (;;) printf("key %d\n", getchar());)",
                               "[{send: 5}, {forbid: key 10}, {expect: key 53}]")),
                IsEmpty());
    EXPECT_THAT(problems(run_c(raw + kEcho)), IsEmpty());
    EXPECT_THAT(
        problems(run_c(raw + R"(while ((n = getchar()) != '\n') putchar(n); puts(" whole");)",
                       "[{send: 5}, {expect: 5 whole}]")),
        IsEmpty());
}

TEST(Driver, ALongTimeoutIsAWaitForInput) {
    for (const std::string wait :
         {"\n#include <poll.h>\npoll(&(struct pollfd){0, POLLIN}, 1, 60000);",
          "fd_set in = {1}; select(1, &in, 0, 0, &(struct timeval){60, 0});"})
        EXPECT_THAT(problems(run_c(wait + kEcho)), IsEmpty()) << wait;
}

TEST(Driver, ExitStatusAndStderrProveNothing) {
    EXPECT_THAT(
        problems(run_c(kEcho + std::string(R"(fputs("error \xff\n\033[2J", stderr); return 3;)"))),
        IsEmpty());
}

TEST(Driver, SleepsAndBusyWaitsOnlyMoveTheClock) {
    EXPECT_THAT(problems(run_c("time_t t = time(0); sleep(3600); if (time(0) < t + 3600) abort();"
                               "t = time(0); while (time(0) < t + 30) {}" +
                               std::string(kEcho))),
                IsEmpty());
}

TEST(Driver, TimeMovesBetweenInputs) {
    EXPECT_THAT(
        problems(run_c("time_t t = time(0);" + std::string(kEcho) + "if (time(0) == t) abort();")),
        IsEmpty());
}

TEST(Driver, ACrashNamesItsCauseAndLine) {
    const Finding crash = finding(run_c("scanf(\"%d\", &n);\nreturn 1000 / (n - 5);"), "runs");
    EXPECT_EQ(crash.message, "After I typed 5, the program crashed: it divided by zero (SIGFPE).");
    EXPECT_EQ(crash.location.value_or(Location{}).line, 9);
}

TEST(Driver, AHangIsReported) { EXPECT_THAT(fault_of("for (;;) {}"), HasSubstr("kept computing")); }

TEST(Driver, AFloodSaysWhatRepeatedAndAfterWhichInput) {
    EXPECT_THAT(fault_of(R"(scanf("%d", &n); for (;;) puts("again");)"),
                HasSubstr("After I typed 5, the program printed \"again\" without stopping"));
}

TEST(Driver, EachOtherLimitHasItsOwnMessage) {
    EXPECT_THAT(fault_of("raise(SIGSTOP); pause();"), HasSubstr("stood still"));
    EXPECT_THAT(fault_of("close(0); pause();"), HasSubstr("stood still"));
    EXPECT_THAT(fault_of("memset(malloc(100 << 20), 1, 100 << 20); pause();"),
                HasSubstr("more memory"));
    EXPECT_THAT(fault_of("for (n = 0; n < 20 && fork() > 0; n++) {} pause();"),
                HasSubstr("more processes"));
    EXPECT_THAT(
        fault_of(R"(FILE *f = fopen("f", "w"); for (n = 0; n < 2 << 20; n++) fputc(0, f);)"),
        HasSubstr("more to files"));
}

TEST(Driver, AChildThatKeepsTheTerminalDoesNotHoldUpTheVerdict) {
    EXPECT_THAT(problems(run_c("if (fork() == 0) pause();" + std::string(kEcho))), IsEmpty());
}

}  // namespace
}  // namespace labgrade::test
