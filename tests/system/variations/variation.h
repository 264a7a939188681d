#pragma once

#include "support.h"

namespace labgrade::test {

/// A reference with one habit or one mistake of a student's must fail just the rules listed.
struct Variation {
    const char* name;
    std::vector<std::pair<const char*, const char*>> edits;
    text::Strings fails;
};

inline void expect_failures(const Grade& result, const text::Strings& fails) {
    const std::string found = text::join(problems(result), "\n");
    EXPECT_EQ(result.rules_with(Status::Fail), fails) << found;
    for (const std::string& rule : result.rules_with(Status::Review))
        EXPECT_NE(finding(result, rule).skipped_for, "") << found;
}

inline void expect_verdicts(const std::string& lab, const std::string& file,
                            const Variation& variation, std::uint32_t seed = 1) {
    std::string code = repository_file("reference/" + lab + "/cpp/" + file);
    for (const auto& [from, to] : variation.edits) code = edited(code, from, to);
    expect_failures(grade(*library().lab(lab), {{file, code}}, seed), variation.fails);
}

inline std::ostream& operator<<(std::ostream& out, const Variation& each) {
    return out << each.name;
}

}  // namespace labgrade::test
