#include "formats/csv/csv_table.hpp"

#include "formats/rexpaint/rexpaint_list.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/level/limits.hpp"

namespace glyphmap {

namespace {

std::vector<std::string_view> csv_fields(std::string_view line, char separator) {
    std::vector<std::string_view> fields;
    for (std::size_t start = 0; start <= line.size();) {
        const std::size_t first = std::min(line.find_first_not_of(' ', start), line.size());
        std::size_t after_quotes = first;
        if (line.substr(first).starts_with('"')) {
            // A quote that no other closes at a field's end is a glyph, typed without quoting.
            std::size_t close = line.find('"', first + 1);
            while (close != std::string_view::npos && line.substr(close).starts_with("\"\"")) {
                close = line.find('"', close + 2);
            }
            const std::size_t next =
                close == std::string_view::npos ? close : line.find_first_not_of(' ', close + 1);
            after_quotes = close != std::string_view::npos &&
                                   (next == std::string_view::npos || line[next] == separator)
                               ? close
                               : first;
        }
        const std::size_t end = std::min(line.find(separator, after_quotes), line.size());
        fields.push_back(first >= end ? line.substr(start, end - start)
                                      : without_trailing_spaces(line.substr(first, end - first)));
        start = end + 1;
    }
    return fields;
}

/// How many of the first lines have a field that is neither a glyph nor a number nor a colour.
int senseless_lines(std::string_view text, char separator) {
    constexpr int sampled_lines = 200;
    int count = 0;
    for (int line = 0; line < sampled_lines && !text.empty(); ++line) {
        const auto fields =
            csv_fields(take_line(text).substr(0, std::size_t{8} * max_side), separator);
        count += std::ranges::any_of(fields,
                                     [](std::string_view field) {
                                         const std::string value = csv_value(field);
                                         return (glyph_count(value) > 1 &&
                                                 !parse_number<std::int64_t>(value) &&
                                                 !parse_color(value)) ||
                                                value == "\t";
                                     })
                     ? 1
                     : 0;
    }
    return count;
}

}  // namespace

std::vector<SpeltRows> locate_in_csv(const Source& source) {
    const CsvTable table(source);
    SpeltRows map{.start = source.text,
                  .split = [table](std::string_view line) { return table.fields(line); }};
    if (!is_rexpaint_list(table)) {
        table.for_each_row([&](std::string_view line) {
            map.rows.push_back(line);
            return true;
        });
    }
    return {map};
}

std::string csv_value(std::string_view field) {
    const bool quoted = field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
    return quoted ? replaced(field.substr(1, field.size() - 2), "\"\"", "\"")
                  : std::string(without_trailing_spaces(field));
}

CsvTable::CsvTable(std::string_view text) : body_(without_bom(text)) {
    std::string_view rest = body_;
    if (const std::string first = csv_value(take_line(rest).substr(0, 8));
        first.size() == 5 && first.starts_with("sep=") &&
        std::string_view(",;\t|").find(first.back()) != std::string_view::npos) {
        separator_ = first.back();
        body_ = rest;
    } else if (senseless_lines(body_, ',') > 0) {
        separator_ = std::ranges::min({',', ';', '\t'}, {},
                                      [&](char each) { return senseless_lines(body_, each); });
    }
    for (rest = body_; single_column_ && rest.find(separator_) != std::string_view::npos;) {
        rest.remove_prefix(rest.rfind('\n', rest.find(separator_)) + 1);
        single_column_ = fields(take_line(rest).substr(0, 64)).size() == 1;
    }
}

CsvTable::CsvTable(const Source& source) : CsvTable(source.text) {
    std::string_view rest = trimmed(body_);
    const std::string_view first = trimmed(take_line(rest));
    if (source.options.verbatim || rest.empty() || !first.ends_with(separator_)) {
        return;
    }
    // No other field is empty, as some would be if the last column just were.
    const auto width = std::ranges::count(first, separator_);
    ends_rows_ = true;
    for (rest = trimmed(body_); ends_rows_ && !rest.empty();) {
        const std::string_view line = trimmed(take_line(rest));
        const bool is_ended = line.ends_with(separator_);
        const std::vector<std::string_view> all =
            fields(line.substr(0, line.size() - (is_ended ? 1 : 0)));
        ends_rows_ = (is_ended || rest.empty()) && std::ssize(all) == width && width > 1 &&
                     std::ranges::all_of(all, [](std::string_view each) {
                         return parse_number<std::int64_t>(each).has_value();
                     });
    }
    if (ends_rows_ && trimmed(body_).ends_with(separator_)) {
        source.warn({source.place(first),
                     "took the comma that ends each row for no cell; --verbatim takes it for an "
                     "empty one"});
    }
}

std::vector<std::string_view> CsvTable::fields(std::string_view line) const {
    return csv_fields(line, separator_);
}

void CsvTable::for_each_row(const std::function<bool(std::string_view)>& visit) const {
    for (std::string_view rest = body_; !rest.empty();) {
        std::string_view line = take_line(rest);
        if (ends_rows_ && trimmed(line).ends_with(separator_)) {
            line = line.substr(0, line.rfind(separator_));
        }
        if ((single_column_ || !without_trailing_spaces(line).empty()) && !visit(line)) {
            return;
        }
    }
}

Size CsvTable::size(const Source& source) const {
    Size size;
    for_each_row([&](std::string_view line) {
        // Quoted separators are at most half of all, so this refuses a huge line before it is
        // split.
        const std::int64_t most = std::ranges::count(line, separator_) + 1;
        const bool is_plain =
            line.find('"') == std::string_view::npos || most > std::int64_t{2} * max_side + 1;
        const std::int64_t width = is_plain ? most : std::ssize(fields(line));
        size = source.at(line, [&] {
            return checked_size(std::max<std::int64_t>(size.width, width), size.height + 1);
        });
        return true;
    });
    return size;
}

std::string CsvTable::patched(const Source& source, const Map& map, const Target& target,
                              const std::function<std::string(char32_t)>& spell) const {
    RowBlock block;
    for_each_row([&](std::string_view line) {
        block.rows.push_back(line);
        return true;
    });
    const Spelling spelling{.spell = spell,
                            .items = [this](std::string_view line) { return fields(line); },
                            .separator = std::string(1, separator_)};
    const EditedRows edited = edited_rows(block, spelling, map.opened.layers[0].grid,
                                          flattened(map.level), map.level.extent());
    note_shifted_rows(target, block.origin, edited.origin);
    std::string body =
        relisted(body_, block.rows, edited.rows,
                 std::string(ends_rows_ ? 1 : 0, separator_).append(line_end_of(source.text)),
                 edited.added_above);
    // Two empty columns leave lines of one semicolon, which would be read as that glyph.
    if (body_ == without_bom(source.text) && CsvTable(body).separator() != separator_) {
        body.insert(0, fmt::format("sep={}{}", separator_, line_end_of(source.text)));
    }
    if (body_.data() == source.text.data() && body.starts_with(byte_order_mark)) {
        body.insert(0, byte_order_mark);
    }
    Splicer splicer(source.text);
    splicer.replace(body_, std::move(body));
    return splicer.result();
}

/// A first line that has nothing but words is probably no row at all.
Error CsvTable::unreadable_field(const Source& source, std::string_view line,
                                 std::string_view field, std::string_view wanted) const {
    if (const std::size_t stray = line.find('\r'); stray != std::string_view::npos) {
        source.at(line.substr(stray), [] { check_glyph(U'\r'); });
    }
    const bool is_title =
        source.place(line).line == 1 &&
        std::ranges::all_of(fields(line), [](std::string_view each) {
            const std::string value = csv_value(each);
            return value.empty() || (glyph_count(value) > 1 &&
                                     value.find_first_not_of("-.0123456789") != std::string::npos);
        });
    return {source.place(field), "\"{}\" is not {}; {}",
            to_utf8(to_glyphs(csv_value(field.substr(0, 200))).substr(0, 30)), wanted,
            is_title ? "if this line is a title or a header, remove it" : "put one in each field"};
}

}  // namespace glyphmap
