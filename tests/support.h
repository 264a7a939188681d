#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "files/archive.h"
#include "files/files.h"
#include "model/grade.h"
#include "spec/library.h"

namespace labgrade::test {

namespace fs = std::filesystem;
using files::zipped;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

fs::path source_folder();
fs::path build_folder();
const spec::Library& library();
const text::PhraseBook& phrases();

/// A file of the repository.
std::string repository_file(const std::string& path);

/// `text` with `from` replaced. Fails the test if it is not there.
std::string edited(std::string text, const std::string& from, const std::string& to);

std::shared_ptr<const Spec> spec_from(const std::string& yaml);

/// The message of the UserError that the action throws, or "".
std::string user_error(const std::function<void()>& action);

/// Grades the files for real, in the strongest sandbox.
Grade grade(const Spec& spec, const std::vector<File>& files, std::uint32_t seed = 1,
            const std::vector<Language>& languages = library().languages());
Grade grade(const std::string& lab, const std::vector<File>& files);

const Finding& finding(const Grade& grade, const std::string& rule);

/// "rule: status: message" for each rule that neither passed nor is manual.
text::Strings problems(const Grade& grade);

}  // namespace labgrade::test
