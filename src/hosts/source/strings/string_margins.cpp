#include "hosts/source/strings/string_margins.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "hosts/text/text_lines.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

bool begins_on_first_row(const Literal& literal, TextLines lines) {
    return lines.size() > 1 && lines[0].data() == literal.inside.data() &&
           !contains(view_between(literal.whole.substr(0, 0), literal.inside), "\n");
}

/// One that ends in a mark, such as Scala's `|`.
Margin marked_margin(const Literal& literal, TextLines lines) {
    const bool is_hanging = begins_on_first_row(literal, lines) &&
                            !trimmed(lines[0]).starts_with(trimmed(lines[1]).substr(0, 1));
    const std::size_t indent = least_indent(lines.subspan(is_hanging ? 1 : 0));
    return {indent == SIZE_MAX ? 0 : indent + 1, is_hanging};
}

/// Where the rows below the first are as long as it only without their indentation.
std::optional<Margin> hanging_margin(const Literal& literal, TextLines lines) {
    if (!begins_on_first_row(literal, lines)) {
        return std::nullopt;
    }
    const std::size_t indent = least_indent(lines.subspan(1));
    const auto width_of = [](std::string_view line) {
        return glyph_count(line.substr(0, std::min(line.rfind("\\n"), line.rfind('\\'))));
    };
    const bool is_even =
        indent != SIZE_MAX && std::ranges::all_of(lines.subspan(1), [&](std::string_view line) {
            return std::cmp_equal(width_of(line), indent + width_of(lines[0]));
        });
    return is_even && indent > 0 ? std::optional(Margin{indent, true, true}) : std::nullopt;
}

}  // namespace

Margin margin_of(const Literal& literal, TextLines lines, const CodeSearch& search) {
    using enum Language::Family;
    const Language& language = search.language;
    const std::string_view text = search.source.text;
    const std::string_view after =
        trimmed(view_between(literal.whole, text.substr(text.size())).substr(0, 40));
    if (after.starts_with(".trimMargin") || after.starts_with(".stripMargin") ||
        literal.quoting.has_gaps) {
        return marked_margin(literal, lines);
    }
    const bool goes_by_closer =
        literal.quoting.closer.starts_with(R"(""")") &&
        (language.family == java || language.family == csharp || language.strips_to_closer);
    const std::size_t indent =
        std::min(least_indent(lines), goes_by_closer && !closes_on_last_row(literal)
                                          ? literal.inside.size() - literal.inside.rfind('\n') - 1
                                          : SIZE_MAX);
    const std::size_t width = indent == SIZE_MAX ? 0 : indent;
    if (goes_by_closer || literal.whole.starts_with("dedent`") ||
        literal.whole.starts_with("<<~") || after.starts_with(".trimIndent") ||
        has_word("dedent indoc stripIndent outdent cleandoc", literal.nearest)) {
        return {width};
    }
    if (const MapShape* known = search.source.known_at(literal.whole)) {
        return {known->margin, known->is_hanging};
    }
    // Rows that are padded at both ends, in code that is not indented, have a blank column.
    const bool is_padded =
        literal.inside.ends_with('\n') && std::ranges::all_of(lines, [&](std::string_view line) {
            return line.size() == lines[0].size() && line.ends_with(' ');
        });
    if (is_padded || search.source.options.verbatim) {
        return {};
    }
    return hanging_margin(literal, lines).value_or(Margin{width, false, width > 0});
}

}  // namespace glyphmap
