#include "source/facts.h"

#include <algorithm>
#include <cstdlib>

#include "text/encoding.h"

namespace labgrade::source {

const Facts::Function* Facts::function(std::string_view name) const {
    const auto found = std::ranges::find_if(
        functions, [&](const Function& each) { return each.signature.name == name; });
    return found == functions.end() ? nullptr : &*found;
}

const Facts::Function* Facts::function(const Signature& signature) const {
    const auto found = std::ranges::find_if(functions, [&](const Function& each) {
        return to_string(each.signature) == to_string(signature);
    });
    return found == functions.end() ? nullptr : &*found;
}

std::vector<Loop> Facts::loops() const {
    std::vector<Loop> found;
    for (const Construct& each : constructs) {
        if (text::has({"for", "while", "do"}, each.kind))
            found.push_back({each.at, each.last_line});
    }
    return found;
}

std::string to_string(const Signature& signature) {
    return signature.returns + " " + signature.name + "(" + text::join(signature.parameters, ", ") +
           ")";
}

Facts read_facts(std::string_view rows) {
    Facts facts;
    for (const std::string& row : text::split(text::printable(rows), '\n')) {
        text::Strings fields = text::split(row, '\t');
        const text::Strings rest(fields.begin() + std::min<long>(3, std::ssize(fields)),
                                 fields.end());
        fields.resize(8);
        const auto number = [&](size_t i) { return text::to_int(fields[i]); };
        const std::string& kind = fields[0];
        const Location at{fields[1], number(2)};
        if (kind == "function")
            facts.functions.push_back(
                {{fields[3], fields[5], text::split(fields[6], ',')}, at, number(4), fields[7]});
        if (kind == "call") facts.calls.push_back({fields[3], fields[4]});
        if (kind == "variable")
            facts.variables.push_back({fields[3], fields[4], fields[5] == "true", at});
        if (kind == "class") facts.classes.push_back({fields[3], fields[4] == "true", at});
        if (kind == "construct") facts.constructs.push_back({fields[3], at, number(4)});
        if (kind == "warning") facts.warnings.push_back({fields[3], at});
        if (kind == "header") facts.header += fields[3] + "\n";
        if (kind == "main") facts.main_tokens = rest;
        if (kind == "doubt" && facts.doubt.empty()) facts.doubt = fields[3];
    }
    return facts;
}

}  // namespace labgrade::source
