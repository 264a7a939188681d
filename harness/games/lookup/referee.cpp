#include "games/lookup/referee.h"

#include <algorithm>

#include "games/dialogue/evidence.h"
#include "games/lookup/judge_answers.h"
#include "games/lookup/questions.h"
#include "text/search.h"

namespace labgrade::games::lookup {
namespace {

bool is_request(const std::string& reply, const text::PhraseBook& phrases) {
    const std::string prompt = read_prompt(reply);
    return phrases.has("asks_target", prompt) || phrases.has("type", prompt) ||
           text::trim(reply).ends_with(':') || text::trim(reply).ends_with('?');
}

/// A program that works out its values, as from a first one and a size, can pass for one that
/// reads a fixed number of them.
bool took_value_for_size(const Query& query, const text::PhraseBook& phrases) {
    const Transcript& transcript = *query.scene.transcript;
    for (size_t i = 0; i < query.scene.last; ++i) {
        const std::string& typed = transcript.recording.inputs[i].line;
        const std::string request(text::last_line(transcript.replies[i].output));
        const std::string prompt = read_prompt(request);
        if (phrases.has("asks_size", prompt) &&
            !text::contains(request, std::to_string(query.values.size())) &&
            (i == 0 || read_prompt(transcript.replies[i - 1].output) != prompt) &&
            read_prompt(transcript.replies[i + 1].output) != prompt &&
            std::ranges::any_of(query.values,
                                [&](int value) { return std::to_string(value) == typed; }))
            return true;
    }
    return false;
}

/// Whether the program may have wanted its array in a way that we did not follow.
bool may_be_mistyped(const Record& record, const text::PhraseBook& phrases) {
    const Scene& scene = record.queries.front().scene;
    const std::string requests = Scene{scene.transcript, 0, scene.last - 1}.text();
    const std::string words = text::shape(text::tokenize(requests));
    const bool has_separator = text::search(requests, R"(\d[:;] ?\d)").has_value();
    return (phrases.has("descending", words) && !phrases.has("ascending", words)) ||
           took_value_for_size(record.queries.front(), phrases) ||
           ((!record.finds || has_separator) && phrases.has("example", words));
}

/// Whether every target led only to a menu that we left open, which may lead on to the answer.
bool stops_at_menu(const Record& record, const text::PhraseBook& phrases) {
    const std::string words = text::shape(text::tokenize(record.queries.front().answer));
    const Question question = read_question(record.queries.front().answer, phrases);
    if (question.options.size() < 2 || is_choice(question, phrases) ||
        has_words_of_an_answer(record.queries.front().answer, phrases))
        return false;
    return std::ranges::all_of(record.queries, [&](const Query& query) {
        return query.scene.last_reply().ending == Ending::Waiting &&
               !text::contains(query.answer, "-1") &&
               text::shape(text::tokenize(query.answer)) == words;
    });
}

void judge_request(const std::string& request, const Scene& scene, const Spec& spec,
                   Verdict& verdict) {
    const auto& wording = spec.wording("prompt.wording");
    if (wording.empty() || text::find_any(wording, request) || !verdict.wants(scene)) return;
    verdict.offer(wording_failure("The request for the target", wording.front(), request, scene),
                  scene);
}

Findings judge_short_reading(const Scene& scene, const Spec& spec) {
    Verdict prompt;
    judge_request(scene.last_reply().output, scene, spec, prompt);
    return {{"runs", skipped_for("dialogue")},
            {"prompt.wording", prompt.finding()},
            {"dialogue", shown(failed("The program reads one value fewer than the size that I "
                                      "gave. Check where its loop starts and stops."),
                               scene)}};
}

/// An example that is copied from a book has its array in the source, and often its target too.
std::optional<Findings> judge_built_in_array(const Scene& scene, const Spec& spec) {
    if (scene.last_reply().ending != Ending::Finished) return std::nullopt;
    const std::vector<Input>& inputs = scene.transcript->recording.inputs;
    const auto is_typed = [](const Input& input) { return !input.line.empty(); };
    const auto target = std::ranges::find_if(inputs, is_typed);
    Findings findings{{"runs", passed()}, {"prompt.wording", skipped_for("dialogue")}};
    if (target == inputs.end()) {
        findings["dialogue"] =
            shown(failed("The program ended without asking for an array or a target."), scene);
        return findings;
    }
    const auto asked = static_cast<size_t>(target - inputs.begin());
    const std::string& request = scene.transcript->replies[asked].output;
    const std::string prompt = read_prompt(request);
    if (std::ranges::count_if(inputs, is_typed) > 1 || !spec.phrases.has("asks_target", prompt) ||
        spec.phrases.has("asks_array", prompt) || spec.phrases.has("asks_whole_array", prompt) ||
        !has_words_of_an_answer(Scene{scene.transcript, asked + 1, scene.last}.text(),
                                spec.phrases))
        return std::nullopt;
    Verdict worded;
    judge_request(request, scene, spec, worded);
    findings["prompt.wording"] = worded.finding();
    findings["dialogue"] =
        shown(failed("The program asks for a target, but never for the array to search."), scene);
    return findings;
}

}  // namespace

Findings judge(const Record& record, const Spec& spec, Search search) {
    const bool search_is_broken = search != Search::Sound;
    if (record.short_reading) return judge_short_reading(*record.short_reading, spec);
    if (record.queries.empty()) {
        auto built_in = judge_built_in_array(record.attempt.value_or(record.entrance), spec);
        if (!built_in)
            return judge_unplayed(record.entrance, spec, "an array and a target", record.attempt);
        built_in->at("dialogue").stands_alone = true;
        return *built_in;
    }
    Verdict runs;
    Verdict prompt;
    Verdict dialogue;
    std::vector<const Query*> answered;
    for (const Query& query : record.queries) {
        if (query.target_typed) judge_request(query.prompt, query.scene, spec, prompt);
        if (is_fault(query.scene.last_reply().ending)) {
            (query.target_typed && search_is_broken ? dialogue : runs)
                .offer(fault_finding(query.scene), query.scene);
        } else if (query.target_typed) {
            answered.push_back(&query);
        }
    }
    for (const Extra& extra : record.extras) {
        const Scene& scene = extra.query.scene;
        if (is_fault(scene.last_reply().ending) && !search_is_broken)
            runs.offer(fault_finding(scene), scene);
    }
    const auto present =
        std::ranges::count_if(answered, [](auto* query) { return query->index.has_value(); });
    const bool both_kinds = present > 0 && present < std::ssize(answered);
    const bool mute = both_kinds && std::ranges::all_of(answered, [](auto* query) {
                          return text::trim(query->answer).empty();
                      });
    if (mute) {
        dialogue.fail("The program never says whether a target is in the array.",
                      answered.front()->scene);
    } else if (both_kinds) {
        judge_answers(answered, spec.phrases, record.reads_one_more, dialogue);
    }
    if (both_kinds && !dialogue.has_failed()) judge_extras(record, answered, dialogue);
    Findings findings{{"runs", runs.finding()}};
    const Finding unreached =
        untried(findings, {"runs"}, "I could not get an answer for every kind of target.");
    findings["prompt.wording"] =
        std::ranges::any_of(record.queries, &Query::target_typed) ? prompt.finding() : unreached;
    findings["dialogue"] = both_kinds || dialogue.has_failed() ? dialogue.finding() : unreached;
    if (both_kinds && search == Search::BrokenForPresent && !stops_at_menu(record, spec.phrases) &&
        !may_be_mistyped(record, spec.phrases)) {
        if (auto failure = judge_absent_targets(answered, spec.phrases)) {
            failure->stands_alone = true;
            findings["dialogue"] = std::move(*failure);
        }
    }
    if (has_failed(findings, "dialogue") && record.reads_one_more)
        add_clue(findings["dialogue"],
                 "It reads one value more than the size that I type. Does that loop have <= where "
                 "it needs <?");
    if (has_failed(findings, "dialogue") && both_kinds && !mute && !search_is_broken) {
        const bool is_at_menu = stops_at_menu(record, spec.phrases);
        if (is_at_menu || may_be_mistyped(record, spec.phrases)) {
            findings["dialogue"].status = Status::Review;
            findings["dialogue"].message +=
                is_at_menu ? " The answer may lie beyond the last question."
                           : " I may not have typed the array as the program asks.";
        }
    }
    // What was typed went to a last pause, if nothing asked for it and nothing came of it.
    if (mute && !is_request(answered.front()->prompt, spec.phrases))
        excuse(findings, "prompt.wording", {"dialogue"});
    return findings;
}

}  // namespace labgrade::games::lookup
