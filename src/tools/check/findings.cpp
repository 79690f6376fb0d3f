#include "glyphmap/tools/check/findings.hpp"

#include "glyphmap/base/text.hpp"

#include <algorithm>
#include <ranges>

namespace glyphmap {

std::vector<std::string> rule_names() {
    std::vector<std::string> names(all_rules.size());
    std::ranges::transform(all_rules, names.begin(), &Rule::name);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::vector<std::string> rules_listed(std::string_view list) {
    std::vector<std::string> names;
    for (const std::string_view name :
         list.empty() ? std::vector<std::string_view>() : split(list, ',')) {
        if (std::ranges::count(all_rules, trimmed(name), &Rule::name) == 0) {
            throw Error("there is no rule named {}; choose {}", name, listed(rule_names()));
        }
        names.emplace_back(trimmed(name));
    }
    return names;
}

Findings::Findings(std::vector<std::string> ignored, std::vector<Rule> waived)
    : ignored_(std::move(ignored)), waived_(std::move(waived)) {}

bool Findings::runs(const Rule& rule, std::string_view obstacle) {
    if (std::ranges::count(ignored_, rule.name) > 0) {
        return false;
    }
    obstacle = std::ranges::count(waived_, rule) > 0 ? "left to the game" : obstacle;
    if (!obstacle.empty()) {
        not_run_[rule.name] = obstacle;
    }
    return obstacle.empty();
}

void Findings::add(Finding finding) {
    if (std::ranges::count(ignored_, finding.rule.name) == 0 &&
        ++counts_[finding.rule] <= most_of_a_rule + 1) {
        list_.push_back(std::move(finding));
    }
}

void Findings::finish() {
    auto counts = counts_;
    for (Finding& finding : std::views::reverse(list_)) {
        if (const auto more = std::exchange(counts[finding.rule], 0) - most_of_a_rule - 1;
            more > 0) {
            finding.text += fmt::format(" (and {} more, which are not listed)", more);
        }
    }
    std::ranges::stable_sort(list_, [](const Finding& a, const Finding& b) {
        return a.rule.is_error != b.rule.is_error ? a.rule.is_error : a.position < b.position;
    });
}

}  // namespace glyphmap
