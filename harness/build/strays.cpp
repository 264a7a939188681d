#include "build/strays.h"

#include <algorithm>

#include "build/compile.h"

namespace labgrade::build {
namespace {

constexpr size_t kMostFilesToTry = 6;  ///< Each costs a build.

std::string note_on(const File& file) {
    return "Left out " + file.path + ", since the program builds without it and not with it.";
}

text::Strings notes_on_other_sources(const Program& program) {
    text::Strings notes;
    for (const File& file : program.files) {
        const std::string extension = text::lower(fs::path(file.path).extension().string());
        if (file.path != program.main && text::has(program.language->extensions, extension))
            notes.push_back(note_on(file));
    }
    return notes;
}

}  // namespace

bool may_have_strays(const Spec& lab, const Program& program) {
    const Language& language = *program.language;
    return lab.repairs && !language.entry.empty() && text::has(language.build, "<sources>") &&
           !notes_on_other_sources(program).empty();
}

text::Strings note_strays(const Machine& machine, const Spec& lab, const Program& program) {
    if (!may_have_strays(lab, program)) return {};
    const text::Strings all = notes_on_other_sources(program);
    std::vector<text::Strings> choices{all};
    for (size_t i = 0; all.size() > 1 && i < std::min(all.size(), kMostFilesToTry); ++i)
        choices.push_back({all[i]});
    for (const text::Strings& notes : choices) {
        const Program rest = without_strays(program, notes);
        if (compile(Workshop(machine, lab, rest)).finding.status == Status::Pass) return notes;
    }
    return {};
}

Program without_strays(Program program, const text::Strings& notes) {
    std::erase_if(program.files, [&](const File& file) { return text::has(notes, note_on(file)); });
    return program;
}

}  // namespace labgrade::build
