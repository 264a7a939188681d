#include "intake/programs.h"

#include <algorithm>
#include <set>
#include <utility>

#include "intake/collect.h"
#include "text/encoding.h"
#include "text/search.h"

namespace labgrade::intake {
namespace {

constexpr int kFewestCues = 2;

const Language* language_of(const File& file, const std::vector<Language>& languages) {
    const std::string extension = extension_of(file.path);
    const auto claims = [&](const Language& language) {
        return text::has(language.extensions, extension);
    };
    for (auto at = languages.begin(); at != languages.end(); ++at) {
        if (!claims(*at)) continue;
        if (std::none_of(at + 1, languages.end(), claims) || text::search(file.bytes, at->dialect))
            return &*at;
    }
    return nullptr;
}

/// The modules of "import os, game" and of "from parts.game import play", without their packages.
text::Strings modules_imported_by(const std::string& code) {
    text::Strings modules;
    for (const text::Strings& match :
         text::search_all(code, R"(^[ \t]*(?:from +([\w.]+) +import\b|import +([\w., ]+)))")) {
        for (const std::string& path : text::split(match[1] + match[2], ','))
            modules.emplace_back(text::trim(path.substr(path.rfind('.') + 1)));
    }
    return modules;
}

/// Whether another file includes or imports it, so that it is no program by itself.
bool is_imported(const File& file, const std::vector<File>& files) {
    const fs::path name = fs::path(file.path).filename();
    return std::ranges::any_of(files, [&](const File& other) {
        if (&other == &file) return false;
        if (extension_of(other.path) == extension_of(file.path) &&
            text::has(modules_imported_by(other.bytes), name.stem().string()))
            return true;
        return std::ranges::any_of(text::split(other.bytes, '\n'), [&](const std::string& line) {
            const auto found = text::search(
                line,
                R"re(\b(?:include|import|require|require_relative|from|src)\b[ ('"=./]+([\w.-]+))re");
            return found &&
                   (found->at(1) == name || (found->at(1) == name.stem() &&
                                             extension_of(other.path) == extension_of(file.path)));
        });
    });
}

/// A project is built from the folder that holds its top files, however deep it was zipped.
Program as_project(const Language& language, std::vector<File> files) {
    const auto depth = [](const File& file) { return std::ranges::count(file.path, '/'); };
    const File& top = *std::ranges::min_element(files, {}, depth);
    fs::path root = fs::path(top.path).parent_path();
    if (root.filename() == "lib") root = root.parent_path();
    const std::string prefix = root.empty() ? "" : root.string() + "/";
    Program program{&language};
    for (File& file : files) {
        if (!file.path.starts_with(prefix)) continue;
        file.path.erase(0, prefix.size());
        if (program.main.empty() && text::has(language.extensions, extension_of(file.path)))
            program.main = file.path;
        program.files.push_back(std::move(file));
    }
    return program;
}

/// The files in which a program starts. A `main` in a comment counts only if there is no other.
std::vector<const File*> entries_among(const std::vector<const File*>& sources,
                                       const Language& language, const std::vector<File>& files) {
    std::vector<const File*> entries = sources;
    std::erase_if(entries, [&](const File* file) {
        return (!language.entry.empty() && !text::search(file->bytes, language.entry)) ||
               is_imported(*file, files);
    });
    // With no main, the compiler's own complaint is the best explanation.
    if (entries.empty()) return {sources.front()};
    if (entries.size() == 1 || language.entry.empty() || language.remark.empty()) return entries;
    std::vector<const File*> live = entries;
    std::erase_if(live, [&](const File* file) {
        return !text::search(text::rewrite(file->bytes, language.remark, ""), language.entry);
    });
    return live.empty() ? entries : live;
}

/// The names in a source, outside its strings and its comments in the manner of C.
std::set<std::string> names_in(const std::string& source) {
    std::set<std::string> names;
    for (const text::Strings& match : text::search_all(
             source,
             R"re("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|//.*|/\*(?s:.*?)\*/|([\pL\d_$]+))re"))
        names.insert(match[1]);
    return names;
}

/// Leaves out the files that the main one does not lead to, such as a template's tests.
void drop_unnamed_files(Program& program) {
    const auto is_main = [&](const File& file) { return file.path == program.main; };
    std::set<std::string> names = names_in(std::ranges::find_if(program.files, is_main)->bytes);
    std::set<std::string> reached{program.main};
    const auto is_named = [&](const text::Strings& declaration) {
        return names.contains(declaration.back());
    };
    for (size_t known = 0; std::exchange(known, reached.size()) < reached.size();) {
        for (const File& file : program.files) {
            if (reached.contains(file.path) ||
                std::ranges::none_of(text::search_all(file.bytes, program.language->declares),
                                     is_named))
                continue;
            reached.insert(file.path);
            names.merge(names_in(file.bytes));
        }
    }
    std::erase_if(program.files, [&](const File& file) { return !reached.contains(file.path); });
}

void add_programs(const Language& language, const std::vector<File>& files,
                  std::vector<Program>& programs) {
    std::vector<const File*> sources;
    for (const File& file : files) {
        if (text::has(language.extensions, extension_of(file.path))) sources.push_back(&file);
    }
    if (sources.empty()) return;
    if (language.project) {
        programs.push_back(as_project(language, files));
        return;
    }
    const std::vector<const File*> entries = entries_among(sources, language, files);
    for (const File* entry : entries) {
        Program& program = programs.emplace_back(Program{&language, entry->path, {}});
        for (const File& file : files) {
            if (&file == entry || std::ranges::count(entries, &file) == 0)
                program.files.push_back(file);
        }
        if (!language.declares.empty() && program.files.size() > 1) drop_unnamed_files(program);
    }
}

int cues_in(const Program& program, const Spec& lab) {
    std::string all;
    for (const File& file : program.files) all += text::lower(file.path + "\n" + file.bytes);
    return static_cast<int>(std::ranges::count_if(
        lab.cues, [&](const std::string& cue) { return text::contains(all, text::lower(cue)); }));
}

/// How well it fits the lab. An old copy loses to the work itself, unless it has clearly more cues.
int merit_of(const Program& program, const Spec& lab) {
    const bool is_draft =
        text::search(
            program.main,
            R"((?i:(^|[^a-z])(copy|old|backup|bak|draft|scratch)([^a-z]|$))|[a-z](Copy|Old|Backup|Draft)[^a-z]|tempCodeRunner)")
            .has_value() &&
        !text::contains(text::lower(program.main), "final");
    return 2 * cues_in(program, lab) - (is_draft ? 3 : 0);
}

/// The labs that have the most cues in the program. One alone only if it is clearly ahead.
Labs best_labs(const Program& program, const Labs& labs) {
    std::vector<std::pair<int, std::shared_ptr<const Spec>>> ranked;
    for (const auto& lab : labs) {
        if (lab->parts.empty() && text::has(lab->languages, program.language->id))
            ranked.emplace_back(cues_in(program, *lab), lab);
    }
    int most = 0;
    for (const auto& [cues, lab] : ranked) most = std::max(most, cues);
    Labs best;
    for (const auto& [cues, lab] : ranked) {
        if (most >= kFewestCues && cues == most) best.push_back(lab);
    }
    return best;
}

}  // namespace

std::vector<Program> find_programs(const Submission& submission,
                                   const std::vector<Language>& languages) {
    std::vector<File> texts;
    for (const File& file : submission.files) {
        if (is_document(file.path) || text::looks_binary(file.bytes)) continue;
        texts.push_back({file.path, text::decode_file(file.bytes)});
    }
    std::vector<Program> programs;
    for (const Language& language : languages) {
        std::vector<File> own;
        for (const File& file : texts) {
            const bool is_source =
                language_of(file, languages) == &language && !text::trim(file.bytes).empty();
            if (is_source || text::has(language.companions, extension_of(file.path)))
                own.push_back(file);
        }
        add_programs(language, own, programs);
    }
    for (Program& program : programs) program.named_by_id = submission.named_by_id;
    return programs;
}

std::vector<std::optional<Program>> assign_programs(const std::vector<Program>& programs,
                                                    const Spec& spec) {
    struct Fit {
        int merit;
        size_t part;
        size_t program;
    };
    std::vector<Fit> fits;
    std::vector<std::optional<Program>> assigned(std::max<size_t>(1, spec.parts.size()));
    for (size_t part = 0; part < assigned.size(); ++part) {
        const Spec& lab = spec.parts.empty() ? spec : *spec.parts[part].lab;
        const text::Strings& allowed =
            spec.parts.empty() ? spec.languages : spec.parts[part].languages;
        for (size_t i = 0; i < programs.size(); ++i) {
            const bool is_provided = lab.provided.contains(fs::path(programs[i].main).filename());
            if (text::has(allowed, programs[i].language->id) && !is_provided)
                fits.push_back({merit_of(programs[i], lab), part, i});
        }
    }
    std::ranges::stable_sort(fits, std::greater{}, &Fit::merit);
    std::set<size_t> used;
    for (const Fit& fit : fits) {
        if (!assigned[fit.part] && used.insert(fit.program).second)
            assigned[fit.part] = programs[fit.program];
    }
    return assigned;
}

Labs recognise(const Submission& submission, const std::vector<Program>& programs,
               const Labs& labs) {
    const bool has_document = std::ranges::any_of(submission.files, [](const File& file) {
        return is_document(file.path) &&
               !text::lower(fs::path(file.path).filename().string()).starts_with("readme");
    });
    for (const auto& lab : labs) {
        if (lab->parts.empty()) continue;
        const auto assigned = assign_programs(programs, *lab);
        size_t found = 0;
        for (size_t i = 0; i < assigned.size(); ++i) {
            const std::optional<Program>& program = assigned[i];
            const Labs best = program ? best_labs(*program, labs) : Labs{};
            found += best.size() == 1 && best.front()->id == lab->parts[i].lab->id ? 1 : 0;
        }
        const bool wants_essay = std::ranges::any_of(
            lab->rules, [](auto& rule) { return std::holds_alternative<EssayCheck>(rule.check); });
        if (found == assigned.size() || (found > 0 && wants_essay && has_document)) return {lab};
    }
    Labs candidates;
    for (const Program& program : programs) {
        for (const auto& lab : best_labs(program, labs)) {
            if (std::ranges::count(candidates, lab) == 0) candidates.push_back(lab);
        }
    }
    return candidates;
}

}  // namespace labgrade::intake
