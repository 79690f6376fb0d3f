#include "hosts/row_leads.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "hosts/text/text_lines.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// The numbers in the last lead that have grown by one from each lead to the next. None if anything
/// else differs.
std::vector<std::string_view> counters_in(std::span<const std::string_view> leads) {
    const std::vector<std::string_view> last = runs_in(leads.back(), false);
    const std::vector<std::string_view> first = runs_in(leads.front(), false);
    // A number by itself is that of a line in BASIC, and the next one may be taken.
    if (first.size() != last.size() || without_numbers(leads[0]).empty()) {
        return {};
    }
    for (std::size_t row = 0; row < leads.size(); ++row) {
        const std::vector<std::string_view> numbers = runs_in(leads[row], false);
        if (numbers.size() != first.size() ||
            without_numbers(leads[row]) != without_numbers(leads[0])) {
            return {};
        }
        for (std::size_t index = 0; index < first.size(); ++index) {
            const std::optional<int> start = parse_number(first[index]);
            const bool counts = start && parse_number<std::size_t>(numbers[index]) == *start + row;
            if (first[index] == last[index] ? numbers[index] != first[index] : !counts) {
                return {};
            }
        }
    }
    std::vector<std::string_view> counters;
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (first[index] != last[index]) {
            counters.push_back(last[index]);
        }
    }
    return counters;
}

}  // namespace

RowLeads::RowLeads(const Source& source, const HostBlock& block) {
    for (std::size_t row = 1; row < block.rows.size(); ++row) {
        leads_.push_back(view_between(block.rows[row - 1].comment, block.rows[row].open));
    }
    if (leads_.empty()) {
        leads_.push_back(block.lead.empty() ? line_end_of(source.text) : block.lead);
        return;
    }
    counters_ = counters_in(leads_);
    // A whole line between two rows, such as a stated size, cannot be repeated for a new one.
    const bool has_own_line =
        !trimmed(leads_[0]).empty() && std::ranges::count(leads_[0], '\n') > 1;
    const auto odd = std::ranges::find_if(leads_, [&](std::string_view lead) {
        return has_own_line || trimmed(lead) != trimmed(leads_[0]);
    });
    if (odd != leads_.end() && counters_.empty()) {
        throw Error(source.place(block.rows[odd - leads_.begin() + 1].open),
                    "what stands before these rows differs from one to the next, so glyphmap "
                    "cannot add or remove any; do that in a text editor");
    }
}

std::string RowLeads::before(std::size_t index, std::optional<std::size_t> origin) const {
    if (counters_.empty()) {
        return std::string(leads_[std::max<std::size_t>(origin.value_or(0), 1) - 1]);
    }
    if (index <= leads_.size()) {
        return std::string(leads_[index - 1]);
    }
    Splicer splicer(leads_.back());
    for (const std::string_view counter : counters_) {
        const std::size_t value =
            parse_number<std::size_t>(counter).value_or(0) + index - leads_.size();
        splicer.replace(counter, fmt::format("{:0{}}", value, counter.size()));
    }
    return splicer.result();
}

}  // namespace glyphmap
