#include "build/compile.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/encoding.h"
#include "text/search.h"

namespace labgrade::build {
namespace {

constexpr size_t kMostErrorLines = 40;

bool succeeded(const process::Outcome& outcome) {
    return outcome.ending == Ending::Finished && outcome.exit_status == 0;
}

/// A precompiled header may only save time, so any failure is tried again without it.
process::Outcome run_compiler(const Workshop& workshop, const CommandLine& line,
                              Workshop::Lists lists) {
    if (!workshop.precompiled().empty()) {
        lists["<precompiled>"] = workshop.precompiled();
        process::Outcome outcome = workshop.run_tool(line, lists);
        if (succeeded(outcome) || outcome.ending != Ending::Finished) return outcome;
        lists.erase("<precompiled>");
    }
    return workshop.run_tool(line, lists);
}

/// Leaves out a runtime's own stack, and the library's overloads that g++ lists after an error.
text::Strings without_asides(const text::Strings& lines) {
    text::Strings kept;
    bool lacks_overload = false;
    bool is_aside = false;
    for (const std::string& line : lines) {
        if (text::search(line, R"(^[^/\s].*?:\d+: (fatal )?error: )")) {
            lacks_overload = text::contains(line, "no match for");
            is_aside = false;
        }
        if (lacks_overload && text::search(line, "^In file included from /|^/|note: candidate"))
            is_aside = true;
        if (!is_aside && !text::search(line, R"(^    (at |\(elixir )|^Node\.js v)"))
            kept.push_back(line);
    }
    return kept;
}

Finding explain(const Workshop& workshop, const process::Outcome& outcome) {
    const Language& language = *workshop.program().language;
    const std::string output = workshop.without_paths(text::printable(outcome.output));
    if (text::search(
            output,
            "No space left on device|internal compiler error|cannot execute|cannot find .ld")) {
        throw std::runtime_error("the compiler could not do its work: " +
                                 text::shorten(output, 300));
    }
    if (outcome.ending == Ending::Looping || outcome.ending == Ending::Stalled)
        return failed("Compiling it takes longer than the lab allows.");
    if (outcome.ending == Ending::OutOfMemory)
        return failed("Compiling it takes more memory than the lab allows.");
    if (outcome.ending == Ending::FileTooLarge)
        return failed("Compiling it writes more to files than the lab allows.");
    Finding finding = failed("It does not compile.");
    text::Strings lines = text::split(output, '\n');
    if (const auto error = text::search(output, language.error_line)) {
        const auto message = std::find_if(error->rbegin(), error->rend(),
                                          [](auto& group) { return !group.empty(); });
        finding.message = "It does not compile: " + text::shorten(*message, 300);
        if (!error->at(2).empty()) finding.location = {error->at(1), text::to_int(error->at(2))};
        // The first error goes on top, since the others often follow from it.
        lines = text::split(output.substr(output.rfind('\n', output.find(error->at(0))) + 1), '\n');
    }
    lines = without_asides(lines);
    if (lines.size() > kMostErrorLines) {
        lines.resize(kMostErrorLines);
        lines.emplace_back("...");
    }
    for (std::string& line : lines) line = text::shorten(line, 300);
    finding.details = text::trim(text::join(lines, "\n"));
    if (const auto reason = error_referral(workshop.program(), output)) {
        finding.status = Status::Review;
        finding.message = *reason;
    }
    return finding;
}

std::string call_of(const Signature& signature, const std::string& owner, size_t index) {
    std::string code = fmt::format("    if (labgrade_which == {}) {{\n", index);
    text::Strings arguments;
    for (const std::string& type : signature.parameters) {
        const std::string& name =
            arguments.emplace_back(fmt::format("labgrade_{}", arguments.size()));
        const std::string value = type == "int[]"    ? "integers()"
                                  : type == "double" ? "real()"
                                  : type == "string" ? "word()"
                                  : type == "char"   ? "word()[0]"
                                                     : "(" + type + ")integer()";
        // The program may have been built as C++98, which has no auto.
        code += fmt::format("        __typeof__({1}) {0} = {1};\n", name, value);
    }
    const std::string call =
        fmt::format("{}{}({})", owner, signature.name, text::join(arguments, ", "));
    if (signature.returns == "string")
        return code + "        returned(" + call + ".c_str());\n    }\n";
    if (signature.returns == "char")
        return code + "        char labgrade_text[] = {" + call +
               ", 0};\n        returned(labgrade_text);\n    }\n";
    return code + fmt::format("        returned(({}){});\n    }}\n",
                              signature.returns == "double" ? "double" : "long long", call);
}

bool is_exempt(const Program& program, const Referral& referral, const text::Strings& groups) {
    return !referral.unless.empty() &&
           std::any_of(groups.begin() + 1, groups.end(), [&](const std::string& name) {
               return text::search(name, R"(\A\w+\z)") &&
                      program.matches(text::fill(referral.unless, {{"name", name}}));
           });
}

}  // namespace

std::optional<std::string> referral(const Program& program) {
    for (const Referral& each : program.language->source_referrals) {
        if (program.matches(each.when) && program.matches(each.source)) return each.reason;
    }
    return std::nullopt;
}

std::optional<std::string> error_referral(const Program& program, const std::string& error) {
    for (const Referral& each : program.language->error_referrals) {
        const auto groups = text::search(error, each.when);
        if (groups && program.matches(each.source) && !is_exempt(program, each, *groups))
            return each.reason;
    }
    return std::nullopt;
}

Compiled compile(const Workshop& workshop) {
    const Language& language = *workshop.program().language;
    Compiled result{passed(), workshop.repair_flags(), workshop.notes()};
    if (language.build.empty() || workshop.build_in_resident()) return result;
    process::Outcome outcome = run_compiler(workshop, language.build, {{"<flags>", result.flags}});
    process::Outcome clearest = outcome;
    for (const Repair& retry : language.retries) {
        if (succeeded(outcome) || !workshop.spec().repairs ||
            !text::search(clearest.output, retry.when))
            continue;
        text::Strings flags = result.flags;
        flags.insert(flags.end(), retry.flags.begin(), retry.flags.end());
        outcome = workshop.run_tool(language.build, {{"<flags>", flags}});
        // A retry is kept if it mends anything, so that the student reads only the errors that
        // remain.
        if (!succeeded(outcome) &&
            (retry.must_build || outcome.output.size() >= clearest.output.size()))
            continue;
        clearest = outcome;
        result.flags = flags;
        text::add_new(result.notes, {retry.note});
    }
    if (!succeeded(outcome)) result.finding = explain(workshop, clearest);
    return result;
}

void require_working_tools(const Machine& machine, const Language& language) {
    if (language.least_program.empty()) return;
    const std::string file = "least" + language.extensions.front();
    Program least;
    least.language = &language;
    least.main = file;
    least.files = {{file, language.least_program + "\n"}};
    const Spec no_lab;
    const Finding built = compile(Workshop(machine, no_lab, least)).finding;
    if (built.status == Status::Pass) return;
    throw std::runtime_error("the tools for " + language.name + " cannot build even `" +
                             language.least_program + "`: " + text::shorten(built.details, 300));
}

Compiled use_caller_as_program(const Workshop& workshop) {
    fs::create_symlink("caller", workshop.build_folder() / "program");
    return {passed(), workshop.repair_flags(), workshop.notes()};
}

std::optional<std::string> parse(const Workshop& workshop, const text::Strings& flags) {
    const Language& language = *workshop.program().language;
    const fs::path file = workshop.build_folder() / "facts.tsv";
    if (!language.facts.empty()) {
        const process::Outcome outcome =
            run_compiler(workshop, language.facts, {{"<flags>", flags}});
        if (!succeeded(outcome)) return "doubt\t\t0\tit stopped early\n";
    }
    // Students' code may have run during the build, so this must not be a link out of the folder.
    if (fs::is_symlink(file) || !fs::exists(file)) return std::nullopt;
    return files::read(file);
}

std::string compile_caller(const Workshop& workshop, const text::Strings& flags,
                           const Owners& owners) {
    const Language& language = *workshop.program().language;
    const std::vector<FunctionTest>& functions = workshop.spec().functions;
    // Including the main source lets the calls reach static functions too.
    std::string code =
        "#include \"" + (workshop.source_folder() / workshop.program().main).string() +
        "\"\n#include \"caller.h\"\nvoid labgrade_caller::dispatch(int labgrade_which) {\n";
    for (size_t i = 0; i < functions.size(); ++i) {
        if (const auto& owner = owners[i]) code += call_of(functions[i].signature, *owner, i);
    }
    const fs::path stub = workshop.build_folder() / "calls.cpp";
    files::write(stub, code + "}\n");
    fs::permissions(stub, fs::perms::others_read, fs::perm_options::add);
    text::Strings sources = workshop.sources();
    std::erase_if(sources, [&](const std::string& source) {
        return source == workshop.program().main || source == "./" + workshop.program().main;
    });
    sources.push_back(stub);
    const bool sanitize = std::ranges::any_of(functions, &FunctionTest::sanitize);
    const process::Outcome outcome =
        run_compiler(workshop, language.call,
                     {{"<flags>", flags},
                      {"<sources>", sources},
                      {"<sanitize>", sanitize ? language.sanitize : text::Strings{}}});
    return succeeded(outcome) ? "" : explain(workshop, outcome).message;
}

}  // namespace labgrade::build
