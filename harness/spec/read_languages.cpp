#include "spec/readers.h"
#include "text/search.h"

namespace labgrade::spec {
namespace {

std::string expression(const Yaml& node) {
    std::string written = node.text();
    if (const std::string error = node ? text::expression_error(written) : ""; !error.empty()) {
        node.fail("`" + node.key() + "` is not a valid regular expression: " + error);
    }
    return written;
}

std::map<std::string, std::string> pairs(const Yaml& node) {
    std::map<std::string, std::string> result;
    for (const Yaml& entry : node.entries()) result[entry.key()] = entry.text();
    return result;
}

std::vector<Repair> repairs(const Yaml& node) {
    std::vector<Repair> result;
    for (const Yaml& item : node.items()) {
        item.allow({"when", "replace", "flags", "note", "must_build"});
        result.push_back({expression(item.required("when")), item["replace"].text(),
                          item["flags"].texts(), item.required("note").text(),
                          item["must_build"].flag()});
    }
    return result;
}

std::vector<Referral> referrals(const Yaml& node) {
    std::vector<Referral> result;
    for (const Yaml& item : node.items()) {
        item.allow({"when", "reason", "source", "unless"});
        result.push_back({expression(item.required("when")), item.required("reason").text(),
                          expression(item["source"]), expression(item["unless"])});
    }
    return result;
}

Language read_language(const Yaml& node) {
    node.allow({"name",
                "extensions",
                "companions",
                "dialect",
                "entry",
                "declares",
                "comment",
                "remark",
                "keywords",
                "project",
                "tools",
                "optional_tools",
                "least_program",
                "prepare",
                "build",
                "resident_build",
                "facts",
                "run",
                "call",
                "probe",
                "locate",
                "sanitize",
                "environment",
                "precompiled",
                "precompile",
                "precompile_facts",
                "repairs",
                "retries",
                "fallbacks",
                "source_referrals",
                "error_referrals",
                "error_line",
                "banner",
                "exit_prompt",
                "crash_output",
                "single_keys",
                "tells_its_place",
                "extra_cpu_seconds",
                "runs"});
    Language language{
        .id = node.key(),
        .name = node.required("name").text(),
        .extensions = node.required("extensions").texts(),
        .companions = node["companions"].texts(),
        .dialect = expression(node["dialect"]),
        .entry = expression(node["entry"]),
        .declares = expression(node["declares"]),
        .comment = expression(node.required("comment")),
        .remark = expression(node["remark"]),
        .keywords = text::split(text::trim(node["keywords"].text()), ' '),
        .project = node["project"].flag(),
        .tools = pairs(node["tools"]),
        .optional_tools = pairs(node["optional_tools"]),
        .least_program = node["least_program"].text(),
        .prepare = node["prepare"].texts(),
        .build = node["build"].texts(),
        .resident_build = node["resident_build"].text(),
        .facts = node["facts"].texts(),
        .run = node["run"].texts(),
        .call = node["call"].texts(),
        .probe = node["probe"].texts(),
        .locate = node["locate"].texts(),
        .sanitize = node["sanitize"].texts(),
        .environment = pairs(node["environment"]),
        .precompile = node["precompile"].texts(),
        .precompile_facts = node["precompile_facts"].texts(),
        .repairs = repairs(node["repairs"]),
        .retries = repairs(node["retries"]),
        .fallbacks = repairs(node["fallbacks"]),
        .source_referrals = referrals(node["source_referrals"]),
        .error_referrals = referrals(node["error_referrals"]),
        .error_line = expression(node["error_line"]),
        .banner = expression(node["banner"]),
        .exit_prompt = expression(node["exit_prompt"]),
        .crash_output = expression(node["crash_output"]),
        .single_keys = expression(node["single_keys"]),
        .tells_its_place = node["tells_its_place"].flag(),
        .extra_cpu_seconds = node["extra_cpu_seconds"].number(0, 60),
        .runs = node["runs"].integer(20, 100000, Language{}.runs),
    };
    for (const Yaml& headers : node["precompiled"].items())
        language.precompiled.push_back(headers.texts());
    if (language.run.empty() && language.probe.empty()) node.fail("`run` is missing");
    return language;
}

}  // namespace

std::vector<Language> read_languages(const fs::path& file) {
    const Yaml root = Yaml::load(file);
    root.allow({"format", "languages"});
    const Yaml all = root.required("languages");
    std::vector<Language> languages;
    for (const Yaml& node : all.entries()) languages.push_back(read_language(node));
    return languages;
}

void read_clues(const fs::path& file, std::vector<Language>& languages) {
    const Yaml root = Yaml::load(file);
    root.allow({"format", "clues", "slips", "warnings"});
    text::Strings known;
    for (const Language& language : languages) known.push_back(language.id);
    const auto read = [&](const Yaml& item, std::vector<Clue> Language::*list) {
        item.allow({"languages", "when", "say"});
        const Clue clue{expression(item.required("when")),
                        std::string(text::trim(item.required("say").text()))};
        const text::Strings ids = read_language_ids(item.required("languages"), known);
        for (Language& language : languages) {
            if (text::has(ids, language.id)) (language.*list).push_back(clue);
        }
    };
    for (const Yaml& item : root["clues"].items()) read(item, &Language::clues);
    for (const Yaml& item : root["slips"].items()) read(item, &Language::slips);
    for (const Yaml& item : root["warnings"].items()) read(item, &Language::warnings);
}

}  // namespace labgrade::spec
