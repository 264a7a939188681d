#include "support.h"

#include "model/errors.h"
#include "pipeline/grader.h"

namespace labgrade::test {

fs::path source_folder() { return SOURCE_FOLDER; }
fs::path build_folder() { return BUILD_FOLDER; }

const spec::Library& library() {
    static const spec::Library loaded(source_folder() / "specs");
    return loaded;
}

const text::PhraseBook& phrases() { return library().phrases(); }

std::string repository_file(const std::string& path) { return files::read(source_folder() / path); }

std::string edited(std::string text, const std::string& from, const std::string& to) {
    EXPECT_THAT(text, HasSubstr(from));
    return text::replace_all(std::move(text), from, to);
}

std::shared_ptr<const Spec> spec_from(const std::string& yaml) {
    const files::TemporaryFolder folder;
    files::write(folder.path() / "lab.yaml", yaml);
    fs::create_directory(folder.path() / "reference");
    return library().lab(folder.path() / "lab.yaml");
}

std::string user_error(const std::function<void()>& action) {
    try {
        action();
    } catch (const UserError& error) {
        return error.what();
    }
    return "";
}

Grade grade(const Spec& spec, const std::vector<File>& files, std::uint32_t seed,
            const std::vector<Language>& languages) {
    using process::Isolation;
    const fs::path runtime = build_folder() / "share/labgrade/runtime";
    const bool has_bubblewrap =
        process::isolation_problem(Isolation::Bubblewrap, build::launcher_in(runtime)).empty();
    const build::Machine machine(runtime,
                                 has_bubblewrap ? Isolation::Bubblewrap : Isolation::Landlock,
                                 build::default_cache());
    return pipeline::Grader(machine, languages, seed)
        .grade({.id = "student", .files = files}, spec);
}

Grade grade(const std::string& lab, const std::vector<File>& files) {
    return grade(*library().lab(lab), files);
}

const Finding& finding(const Grade& grade, const std::string& rule) {
    const auto found = std::ranges::find(grade.rules, rule, &RuleResult::id);
    if (found == grade.rules.end()) throw std::runtime_error("no rule " + rule);
    return found->finding;
}

text::Strings problems(const Grade& grade) {
    text::Strings lines;
    for (const RuleResult& rule : grade.rules) {
        const Status status = rule.finding.status;
        if (status == Status::Pass || status == Status::Manual) continue;
        lines.push_back(
            text::join({rule.id, std::string(status_name(status)), rule.finding.message}, ": "));
    }
    return lines;
}

}  // namespace labgrade::test
