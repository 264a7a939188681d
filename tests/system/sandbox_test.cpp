// Each guard, at both levels, against files and a loopback listener that the test creates. Running
// the same probe with no sandbox shows that the probe can succeed.

#include "process/sandbox.h"

#include <arpa/inet.h>
#include <sys/socket.h>

#include "build/machine.h"
#include "files/descriptor.h"
#include "support.h"

namespace labgrade::test {
namespace {

using process::Isolation;

class Sandbox : public ::testing::TestWithParam<Isolation> {
  protected:
    void SetUp() override {
        const std::string problem = process::isolation_problem(GetParam(), launcher);
        if (!problem.empty()) GTEST_SKIP() << problem;
        process::make_writable_folder(outside);
        files::write(outside / "secret", "hidden");
        process::make_readable(outside);
    }

    process::Sandbox open(Isolation isolation) {
        return {isolation, launcher, {.scratch = folder.path() / "scratch"}};
    }

    static std::string shell(process::Sandbox& sandbox, const std::string& script) {
        return sandbox.start({.arguments = {"/bin/bash", "-c", script}}, {}).output;
    }

    void expect_stopped(const std::string& script) {
        for (const Isolation isolation : {GetParam(), Isolation::None}) {
            process::Sandbox sandbox = open(isolation);
            EXPECT_EQ(text::contains(shell(sandbox, script + " && echo reached"), "reached"),
                      isolation == Isolation::None);
        }
    }

    fs::path launcher = build::launcher_in(build_folder() / "share/labgrade/runtime");
    files::TemporaryFolder folder;
    fs::path outside = folder.path() / "outside";
};

TEST_P(Sandbox, OtherFilesCannotBeRead) { expect_stopped("cat " + (outside / "secret").string()); }

TEST_P(Sandbox, NothingIsWrittenOutsideTheScratchFolder) {
    expect_stopped("echo > " + (outside / "new").string());
}

TEST_P(Sandbox, NoConnectionCanBeOpened) {
    const files::Descriptor listener(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(::listen(listener.get(), 4), 0);
    ASSERT_EQ(::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);
    expect_stopped("exec 5<>/dev/tcp/127.0.0.1/" + std::to_string(ntohs(address.sin_port)));
}

TEST_P(Sandbox, ANeighbourCannotBeSignalled) {
    process::Sandbox neighbour(Isolation::None, launcher, {.scratch = folder.path() / "neighbour"});
    expect_stopped("kill -0 " + std::string(text::trim(shell(neighbour, "echo $$; read"))));
}

TEST_P(Sandbox, ItsOwnTerminalCanBeOpenedAndNoOther) {
    process::Sandbox sandbox = open(GetParam());
    EXPECT_EQ(shell(sandbox, "exec 5</dev/stdin && echo own >/dev/stdout"), "own\n");
    process::Sandbox neighbour(Isolation::None, launcher, {.scratch = folder.path() / "neighbour"});
    const std::string device(text::trim(shell(neighbour, "stat -c %d /dev/pts")));
    const std::string other(text::trim(shell(neighbour, "tty; read")));
    // Under bubblewrap that name may be the program's own terminal, on another file system.
    expect_stopped("test $(stat -c %d " + other + ") = " + device + " && exec 5<" + other);
}

TEST_P(Sandbox, ItIsNotRootAndHasNoneOfOurEnvironment) {
    ::setenv("GRADEBOOK_TOKEN", "hidden", 1);
    process::Sandbox sandbox = open(GetParam());
    EXPECT_EQ(shell(sandbox, "((EUID > 0)) && echo user; echo $GRADEBOOK_TOKEN"), "user\n\n");
}

TEST_P(Sandbox, OneRunsFilesDoNotReachTheNext) {
    process::Sandbox sandbox = open(GetParam());
    EXPECT_EQ(shell(sandbox, "mkdir -p a/b && echo > a/b/c && ls"), "a\n");
    EXPECT_EQ(shell(sandbox, "ls"), "");
}

TEST_P(Sandbox, NoProcessOutlivesItsRun) {
    process::Sandbox sandbox = open(GetParam());
    const std::string orphan(text::trim(shell(sandbox, "(sleep 30 & echo $!)")));
    EXPECT_EQ(shell(sandbox, "test -d /proc/$$ && ! test -d /proc/" + orphan + " && echo gone"),
              "gone\n");
}

TEST_P(Sandbox, ManySmallFilesMeetALimitToo) {
    process::Sandbox sandbox = open(GetParam());
    const process::Command command{
        .arguments = {"/bin/bash", "-c",
                      "for i in {1..9}; do head -c 1000000 /dev/zero >$i; done; sleep 3"},
        .limits = {.file_mb = 1}};
    EXPECT_EQ(sandbox.start(command, {}).ending, Ending::FileTooLarge);
}

TEST_P(Sandbox, ANeighboursMemoryCannotBeOpened) {
    process::Sandbox neighbour(Isolation::None, launcher, {.scratch = folder.path() / "neighbour"});
    expect_stopped("grep -q neighbour /proc/" +
                   std::string(text::trim(shell(neighbour, "echo $$; read"))) + "/environ");
}

TEST_P(Sandbox, WhatIsLentToReadCannotBeChanged) {
    process::Sandbox sandbox(GetParam(), launcher,
                             {.readable = {outside}, .scratch = folder.path() / "scratch"});
    EXPECT_THAT(
        shell(sandbox, "cd " + outside.string() + "; cat secret; mv secret gone; echo > new"),
        HasSubstr("hidden"));
    EXPECT_TRUE(fs::exists(outside / "secret"));
    EXPECT_FALSE(fs::exists(outside / "new"));
}

TEST_P(Sandbox, WorkKeptUnderUsrIsHidden) {
    if (!fs::is_directory("/usr/src")) GTEST_SKIP() << "there is no /usr/src";
    expect_stopped("test $(stat -c %d /usr/src) = $(stat -c %d /usr/bin) && ls /usr/src");
}

INSTANTIATE_TEST_SUITE_P(Levels, Sandbox,
                         ::testing::Values(Isolation::Bubblewrap, Isolation::Landlock),
                         [](const auto& level) {
                             return std::string(process::isolation_name(level.param));
                         });

Grade with_limits(const std::string& limits, const File& program) {
    return grade(*spec_from(edited(repository_file("specs/pennies.yaml"), "  memory_mb: 512",
                                   "  " + limits)),
                 {program});
}

TEST(Compiler, MeetsItsOwnLimitsOfTimeAndMemory) {
    const File heavy{
        "a.cpp",
        "#include <regex>\nint main() { return std::regex_match(\"a\", std::regex(\"a\")); }"};
    EXPECT_THAT(finding(with_limits("build_seconds: 0.1", heavy), "build").message,
                HasSubstr("takes longer"));
    EXPECT_THAT(finding(with_limits("build_memory_mb: 40", heavy), "build").message,
                HasSubstr("more memory"));
}

TEST(Submission, ThatUsesUpItsTotalTimeGoesToAPerson) {
    const Grade result = with_limits("total_seconds: 1", {"a.cpp", "int main() { for (;;) {} }"});
    EXPECT_EQ(finding(result, "runs").status, Status::Review);
}

TEST(Compiler, CannotIncludeFilesFromOutside) {
    const files::TemporaryFolder folder;
    files::write(folder.path() / "other.h", "int main() {}");
    const Grade result = grade(
        "pennies", {{"a.cpp", "#include \"" + (folder.path() / "other.h").string() + "\"\n"}});
    EXPECT_EQ(finding(result, "build").status, Status::Fail);
}

}  // namespace
}  // namespace labgrade::test
