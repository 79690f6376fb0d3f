#include "hosts/puzzlescript/puzzle_legend.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "hosts/tokens/token_rows.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// A hex code, or a name in the game's default palette. Black is lightened, or it would not show.
std::optional<Color> puzzle_color(std::string_view name) {
    constexpr auto colors = std::to_array<std::pair<std::string_view, std::uint32_t>>(
        {{"black", 0x484848},      {"white", 0xffffff},      {"grey", 0x9d9d9d},
         {"darkgrey", 0x697175},   {"lightgrey", 0xcccccc},  {"red", 0xbe2633},
         {"darkred", 0x732930},    {"lightred", 0xe06f8b},   {"brown", 0xa46422},
         {"darkbrown", 0x493c2b},  {"lightbrown", 0xeeb62f}, {"orange", 0xeb8931},
         {"yellow", 0xf7e26b},     {"green", 0x44891a},      {"darkgreen", 0x2f484e},
         {"lightgreen", 0xa3ce27}, {"blue", 0x1d57f7},       {"lightblue", 0xb2dcef},
         {"darkblue", 0x1b2632},   {"purple", 0x342a97},     {"pink", 0xde65e2}});
    const auto* found = std::ranges::find(colors, replaced(lower_case(name), "gray", "grey"),
                                          [](const auto& each) { return each.first; });
    return found != colors.end() ? Color::from_rgb(found->second)
                                 : (name.starts_with('#') ? parse_color(name) : std::nullopt);
}

class PuzzleLegend {
public:
    /// An object is a line with its names, a line of colours, and perhaps a sprite.
    void take_objects(std::span<const std::string_view> lines) {
        for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
            const TokenRow names = tokens_in(lines[index], {' '});
            const TokenRow paints = tokens_in(lines[index + 1], {' '});
            const auto painted = std::ranges::find_if(
                paints, [](std::string_view each) { return puzzle_color(each).has_value(); });
            if (names.empty() || paints.empty() ||
                (painted == paints.end() && lower_case(paints[0]) != "transparent")) {
                continue;
            }
            for (const std::string_view name : names) {
                if (painted != paints.end()) {
                    colors_[lower_case(name)] = puzzle_color(*painted).value();
                }
                add(name, names[0]);
            }
            ++index;
        }
    }

    /// In `@ = Crate and Target`, the first object with a colour gives it.
    void take_legend(std::span<const std::string_view> lines) {
        for (const std::string_view line : lines) {
            const std::size_t sign = line.find('=', 1);
            if (sign == std::string_view::npos) {
                continue;
            }
            const std::string_view name = trimmed(line.substr(0, sign));
            const std::string_view meaning = trimmed(line.substr(sign + 1));
            for (const std::string_view part : tokens_in(meaning, {' '})) {
                if (const auto color = colors_.find(lower_case(part)); color != colors_.end()) {
                    colors_.emplace(lower_case(name), color->second);
                }
            }
            add(name, meaning);
        }
    }

    Legend legend;

private:
    void add(std::string_view name, std::string_view meaning) {
        if (glyph_count(name) != 1 || meaning.empty()) {
            return;
        }
        const std::string words = lower_case(meaning);
        for (const std::string& spelt : {std::string(name), lower_case(name), upper_case(name)}) {
            LegendEntry entry = default_entry(decode_glyph(spelt).glyph, legend.size());
            const auto color = colors_.find(lower_case(name));
            entry.name = meaning;
            entry.color = color != colors_.end() ? color->second : entry.color;
            entry.solid = contains(words, "wall");
            entry.role = contains(words, "player") ? "start" : "none";
            if (is_glyph(entry.glyph) && legend.find(entry.glyph) == nullptr) {
                legend.insert(words == "wall" && spelt == name ? 0 : legend.size(),
                              std::move(entry));
            }
        }
    }

    std::map<std::string, Color> colors_;
};

}  // namespace

std::shared_ptr<const Legend> puzzle_legend(const PuzzleSections& sections) {
    PuzzleLegend reader;
    if (sections.contains("objects")) {
        reader.take_objects(sections.at("objects"));
    }
    if (sections.contains("legend")) {
        reader.take_legend(sections.at("legend"));
    }
    return std::make_shared<const Legend>(std::move(reader.legend));
}

char32_t background_of(const Legend& legend) {
    const std::vector<LegendEntry>& entries = legend.built_in()->entries();
    const auto found = std::ranges::find(
        entries, "background", [](const LegendEntry& entry) { return lower_case(entry.name); });
    return found != entries.end() ? found->glyph : U'.';
}

}  // namespace glyphmap
