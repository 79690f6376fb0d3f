#include "hosts/text/line_frames.hpp"

#include "glyphmap/base/text.hpp"
#include "hosts/xml/xml_spelling.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <iterator>

namespace glyphmap {
namespace {

FramedLine framed_at(std::string_view line, std::size_t start, std::size_t end) {
    return {line.substr(0, start), line.substr(start, end - start), line.substr(end)};
}

bool has_letter_at(std::string_view text, std::size_t index) {
    return index < text.size() && std::isalpha(static_cast<unsigned char>(text[index])) != 0;
}

/// The length of the tag that the line begins with, with its indentation; else 0.
std::size_t opening_tag_end(std::string_view line) {
    const std::size_t start = line.find_first_not_of(" \t");
    const std::size_t end = line.find('>');
    if (end == std::string_view::npos || line[start] != '<' || !has_letter_at(line, start + 1) ||
        line[end - 1] == '/') {
        return 0;
    }
    return end + 1 + (line.substr(end + 1).starts_with(cdata_start) ? cdata_start.size() : 0);
}

/// Where the tag that it ends with begins; else its length.
std::size_t closing_tag_start(std::string_view line) {
    const std::size_t start = line.rfind("</");
    if (start == std::string_view::npos || !has_letter_at(line, start + 2) ||
        !trimmed(line).ends_with('>')) {
        return line.size();
    }
    return start - (line.substr(0, start).ends_with(cdata_end) ? cdata_end.size() : 0);
}

/// The length of the `row3 = ` that it begins with; else 0.
std::size_t numbered_key_end(std::string_view line) {
    const std::size_t sign = line.find('=');
    const std::string_view key = trimmed(line.substr(0, sign));
    if (sign == std::string_view::npos || !has_letter_at(key, 0) ||
        std::isdigit(static_cast<unsigned char>(key.back())) == 0 ||
        !std::ranges::all_of(key, [](unsigned char byte) {
            return std::isalnum(byte) != 0 || byte == '_' || byte == '.';
        })) {
        return 0;
    }
    return sign + (line[sign - 1] == ' ' && line.substr(sign + 1).starts_with(' ') ? 2 : 1);
}

/// Without what may differ from row to row.
std::string shape_of_frame(std::string_view text) {
    return replaced(without_numbers(text), ",", "");
}

bool is_opening_tag(std::string_view open) {
    return open.ends_with('>') || open.ends_with(cdata_start);
}

FramedLine bare(std::string_view line) {
    return framed_at(line, 0, line.size());
}

/// Whether what is around the line can be a frame in such a text, and no part of a drawing.
bool may_be_frame(const FramedLine& line, TextKind kind) {
    constexpr std::size_t narrowest = 3;
    const bool is_whole = !line.open.empty() && !line.close.empty();
    if (line.row.size() < narrowest || (!is_whole && trimmed(line.row).empty())) {
        return false;
    }
    if (is_opening_tag(line.open) || (line.open.empty() && !line.close.empty())) {
        return !contains(line.row, "<") && (is_whole || kind != TextKind::plain);
    }
    // Most attributes are no rows, so the tag has to say so.
    const bool is_row_tag =
        kind == TextKind::markup &&
        (contains_ignoring_case(line.open, "<row") || contains_ignoring_case(line.open, "<line"));
    return kind != TextKind::code &&
           (!line.open.ends_with('"') || trimmed(line.open) == "\"" || is_row_tag ||
            numbered_key_end(line.open) + 1 == line.open.size());
}

/// Quotes by themselves may be glyphs, unless a comma follows them.
bool bear_each_other_out(std::span<const FramedLine> run) {
    constexpr std::size_t fewest = 3;
    return run.size() >= fewest && (trimmed(run[0].open) != "\"" || trimmed(run[0].close) == "\",");
}

}  // namespace

bool FramedLine::leads_to(const FramedLine& next) const {
    return (close.empty() && next.open.empty() && (open.empty() || is_opening_tag(open))) ||
           (!open.empty() && shape_of_frame(open) == shape_of_frame(next.open) &&
            shape_of_frame(close) == shape_of_frame(next.close));
}

FramedLine framed(std::string_view line) {
    const std::size_t start = opening_tag_end(line);
    const std::size_t end = std::max(closing_tag_start(line), start);
    if (start > 0 || end < line.size()) {
        return framed_at(line, start, end);
    }
    if (const auto quotes = std::ranges::count(line, '"');
        quotes == 2 || (quotes > 2 && quotes % 2 == 0 && trimmed(line).starts_with('<'))) {
        const std::size_t last = line.rfind('"');
        return framed_at(line, line.rfind('"', last - 1) + 1, last);
    }
    return framed_at(line, numbered_key_end(line), line.size());
}

std::vector<FramedLine> frames_of(TextLines lines, TextKind kind) {
    std::vector<FramedLine> all;
    std::ranges::transform(lines, std::back_inserter(all), [&](std::string_view line) {
        const FramedLine own = framed(line);
        return may_be_frame(own, kind) ? own : bare(line);
    });
    for (auto first = all.begin(); first != all.end();) {
        const auto last =
            std::ranges::adjacent_find(first, all.end(), std::not_fn(&FramedLine::leads_to));
        const auto end = last == all.end() ? last : last + 1;
        if (!bear_each_other_out({first, end})) {
            std::ranges::transform(lines.subspan(first - all.begin(), end - first), first, bare);
        }
        first = end;
    }
    return all;
}

}  // namespace glyphmap
