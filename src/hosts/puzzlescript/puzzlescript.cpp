// The levels of a PuzzleScript game, with names and colours from its objects.
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/tools/check/game_rules.hpp"
#include "hosts/dialect.hpp"
#include "hosts/puzzlescript/puzzle_legend.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// What moves, and what stops it, is up to the game's rules.
class PuzzleRules : public GameRules {
    bool waives(const Rule& rule) const override { return rule.is_about_walking; }
};

/// Each line up to any comment, which is in brackets and may be nested and span lines. A line of
/// nothing but a comment is left out.
std::vector<std::string_view> lines_without_comments(std::string_view text) {
    std::vector<std::string_view> lines;
    int depth = 0;
    for (const std::string_view line : lines_of(text)) {
        const std::string_view code = depth > 0 ? "" : trimmed(line.substr(0, line.find('(')));
        if (!code.empty() || (depth == 0 && !contains(line, "("))) {
            lines.push_back(code);
        }
        for (const char letter : line) {
            depth = std::max(depth + (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0), 0);
        }
    }
    return lines;
}

bool is_rule_line(std::string_view line) {
    return !line.empty() && line.find_first_not_of('=') == std::string_view::npos;
}

PuzzleSections sections_of(std::string_view text) {
    PuzzleSections sections;
    std::vector<std::string_view>* current = nullptr;
    for (const std::string_view line : lines_without_comments(without_bom(text))) {
        if (const std::string name = lower_case(line.substr(0, 20));
            has_word("objects legend sounds collisionlayers rules winconditions levels", name)) {
            current = &sections[name];
        } else if (current != nullptr &&
                   (!is_rule_line(line) || (!current->empty() && current == &sections["levels"]))) {
            current->push_back(line);
        }
    }
    return sections;
}

std::vector<HostBlock> find_puzzle_levels(const Source& source) {
    PuzzleSections sections = sections_of(source.text);
    const Legend legend(puzzle_legend(sections));
    const auto rules = std::make_shared<PuzzleRules>();
    Spelling spelling;
    spelling.refusal = [](char32_t glyph) {
        return glyph == U'(' || glyph == U')' ? "PuzzleScript takes brackets for a comment" : "";
    };
    const auto shared = std::make_shared<const Spelling>(std::move(spelling));
    HostBlocks blocks(source);
    HostBlock block;
    std::vector<std::string_view>& lines = sections["levels"];
    lines.emplace_back();
    for (const std::string_view line : lines) {
        const std::string word = lower_case(line.substr(0, line.find_first_of(" \t")));
        const bool is_row =
            !line.empty() && !has_word("message section level goto link title input", word);
        if (!is_row && !block.rows.empty()) {
            block.start = block.start.empty() ? block.rows[0].cells : block.start;
            block.padding = HostBlock::Padding::full;
            block.allows_short_rows = true;
            block.legend = legend;
            block.host.rules = rules;
            block.host.blank = background_of(legend);
            blocks.add(std::exchange(block, {}));
        }
        if (is_row) {
            const std::string_view whole = line_around(source.text, line);
            HostRow row = HostRow::in(view_across(whole.substr(0, 0), line), line, shared);
            row.comment = view_between(line, whole.substr(whole.size()));
            block.add_row(source, std::move(row));
        } else if (!line.empty()) {
            block.start = block.start.empty() ? line : block.start;
            block.host.notes.push_back({std::string(line)});
            block.name =
                has_word("section level", word) ? trimmed(line.substr(word.size())) : block.name;
        }
    }
    return blocks.take();
}

bool looks_like_puzzlescript(std::string_view bytes) {
    constexpr std::size_t largest = 1 << 22;
    if (bytes.size() > largest || !contains_ignoring_case(bytes, "levels")) {
        return false;
    }
    const PuzzleSections sections = sections_of(bytes);
    return sections.contains("legend") && sections.contains("levels") &&
           !sections.at("levels").empty();
}

}  // namespace

const Format& puzzlescript_format() {
    static const Format format =
        hosted<find_puzzle_levels>({.name = "puzzlescript",
                                    .read_extensions = ".pz .pzl .puzzlescript",
                                    .shared_extensions = ".txt",
                                    .summary = "The levels of a PuzzleScript game",
                                    .recognizes = looks_like_puzzlescript});
    return format;
}

}  // namespace glyphmap
