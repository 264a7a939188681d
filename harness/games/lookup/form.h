#pragma once

#include <string>
#include <vector>

#include "games/dialogue/question.h"

namespace labgrade::games::lookup {

/// One way in which a program may want its array.
struct Form {
    enum class Kind {
        SizeThenValues,
        SizeThenLine,
        OneLine,
        Sentinel,
        AskEachTime,
        MenuEachTime,
        FixedSize
    };

    enum class Target { Last, First, AfterSize };

    Kind kind = Kind::SizeThenValues;
    std::string stop;  ///< The sentinel, the answer that means no more, or a line's separator.
    size_t size = 0;   ///< For a fixed size.
    Target target = Target::Last;
    /// It reads one value more than the number typed: that is its last index, or it miscounts.
    bool reads_one_more = false;
    text::Strings preamble;
    size_t fewest = 1;
    size_t most = 100;

    [[nodiscard]] bool has_target_last() const { return target == Target::Last; }
    [[nodiscard]] bool has_size_first() const {
        return kind == Kind::SizeThenValues || kind == Kind::SizeThenLine;
    }

    /// Keeps to the sizes that a request such as "How many (5 to 20)?" allows.
    void heed_limits(const std::string& request, const text::PhraseBook& phrases);

    /// The same for a line, in a banner or a refusal, that says it is a limit.
    void heed_stated_limit(const text::Tokens& line, const text::PhraseBook& phrases);

    /// The nearest sizes that it takes, without repeats.
    [[nodiscard]] std::vector<size_t> sizes_near(const std::vector<size_t>& wanted) const;

    [[nodiscard]] text::Strings lines_for(const std::vector<int>& values) const;
};

constexpr size_t kMostMarks = 20;

/// Values above any index or size, with gaps between them. Up to `kMostMarks` of them also pass for
/// marks out of 100.
std::vector<int> sorted_values(size_t size);

}  // namespace labgrade::games::lookup
