#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/tools/check/game_rules.hpp"
#include "hosts/angband/angband_entries.hpp"
#include "hosts/dialect.hpp"

namespace glyphmap {
namespace {

/// In a vault, a letter is any monster that is shown as that letter.
constexpr std::u32string_view monster_letters =
    U"abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ";

/// The fields of `X:type:rating:rows:columns`, which states the size before version 4.
std::optional<std::vector<std::string_view>> old_size_fields(std::string_view line) {
    if (!line.starts_with("X:")) {
        return std::nullopt;
    }
    auto fields = split(trimmed(line), ':');
    return fields.size() >= 5 && parse_number(fields[3]) && parse_number(fields[4])
               ? std::optional(std::move(fields))
               : std::nullopt;
}

std::string_view after_colon(std::string_view line) {
    return line.substr(line.find(':') + 1);
}

/// The game's own limits, by an entry's `type`.
constexpr auto greatest_sizes =
    std::to_array<std::pair<std::string_view, Size>>({{"room template", {33, 11}},
                                                      {"Interesting room", {50, 40}},
                                                      {"Lesser vault", {22, 22}},
                                                      {"Medium vault", {33, 22}},
                                                      {"Greater vault", {66, 44}},
                                                      {"Lesser vault (new)", {22, 22}},
                                                      {"Medium vault (new)", {33, 22}},
                                                      {"Greater vault (new)", {66, 44}}});

/// A room is open wherever it meets the level, and has neither a start nor an exit.
class RoomRules : public GameRules {
public:
    explicit RoomRules(std::string_view type) : type_(type) {}

private:
    bool waives(const Rule& rule) const override {
        return rule == leak_rule || rule == no_path_rule;
    }

    void check(const Map& map, Findings& findings) const override {
        const auto* limit =
            std::ranges::find(greatest_sizes, type_, [](const auto& each) { return each.first; });
        if (limit != greatest_sizes.end()) {
            check_size(map, limit->second, fmt::format("the type {}", type_), findings);
        }
    }

    std::string type_;
};

class VaultRules : public RoomRules {
    using RoomRules::RoomRules;

    bool defines(char32_t glyph) const override {
        return monster_letters.find(glyph) != std::u32string_view::npos;
    }

    /// Granite and veins can be dug through, and many vaults are meant to be entered so.
    bool is_unsure(char32_t glyph) const override { return glyph == U'#' || glyph == U'*'; }
};

std::vector<HostBlock> find_angband_maps(const Source& source) {
    const auto spelling = std::make_shared<const Spelling>(ascii_spelling("Angband"));
    const Legend vault = built_in_legend("angband/legend.json");
    const Legend room = built_in_legend("angband/room-legend.json");
    HostBlocks blocks(source);
    std::optional<HostBlock> entry;
    std::vector<HostFault> rowless;
    const auto end_entry = [&] {
        if (entry && entry->rows.empty()) {
            constexpr std::size_t most = 100;
            if (rowless.size() == most) {
                return;
            }
            rowless.push_back({HostFault::Kind::elsewhere,
                               {},
                               {source.place(entry->start),
                                fmt::format("the entry {} has no D: rows", entry->name)}});
        } else if (entry) {
            entry->host.text_below = trimmed(view_across(entry->rows.back().comment, entry->whole));
            blocks.add(std::move(*entry));
        }
    };
    for (std::string_view rest = without_bom(source.text); !rest.empty();) {
        const std::string_view line = take_line(rest);
        const bool begins_entry = line.starts_with("name:") || line.starts_with("N:");
        if (entry && !begins_entry && !line.starts_with('#') && !trimmed(line).empty()) {
            entry->whole = view_across(entry->start, line);
        }
        if (begins_entry) {
            const std::string_view name =
                line.starts_with("N:") ? after_colon(after_colon(line)) : after_colon(line);
            end_entry();
            entry.emplace(HostBlock{.name = std::string(trimmed(name)),
                                    .spelt_name = trimmed(name),
                                    .start = line,
                                    .padding = HostBlock::Padding::full,
                                    .legend = vault,
                                    .host = {.rules = std::make_shared<VaultRules>("")}});
        } else if (!entry) {
            continue;
        } else if (HostBlock& block = *entry; line.starts_with("D:")) {
            if (block.rows.empty()) {
                block.host.notes = notes_from(view_between(block.start, line));
            }
            block.add_row(source, HostRow::in(line, after_colon(line), spelling));
        } else if (line.starts_with("rows:")) {
            block.stated_height = trimmed(after_colon(line));
        } else if (line.starts_with("columns:")) {
            block.stated_width = trimmed(after_colon(line));
        } else if (line.starts_with("type:")) {
            block.host.rules = std::make_shared<VaultRules>(trimmed(after_colon(line)));
        } else if (line.starts_with("doors:")) {
            block.legend = room;  // Only room templates have that line.
            block.host.rules = std::make_shared<RoomRules>("room template");
        } else if (const auto fields = old_size_fields(line)) {
            block.stated_height = (*fields)[3];
            block.stated_width = (*fields)[4];
        }
    }
    end_entry();
    if (blocks.empty() && !rowless.empty()) {
        throw Error(rowless[0].diagnostic);
    }
    std::vector<HostBlock> found = blocks.take();
    if (!rowless.empty()) {
        found[0].host.faults = std::move(rowless);
    }
    return found;
}

/// The game's other data files have names and `D:` lines too, but no size.
bool looks_like_angband(std::string_view bytes) {
    const std::string_view head = head_of(bytes);
    return (contains(head, "\nD:") || contains(head, "\ncolumns:")) &&
           std::ranges::any_of(lines_of(head), [](std::string_view line) {
               return line.starts_with("rows:") || old_size_fields(line);
           });
}

}  // namespace

const Format& angband_format() {
    static const Format format = hosted<find_angband_maps, angband_entries>(
        {.name = "angband",
         .shared_extensions = ".txt",
         .summary = "Angband's vaults and room templates",
         .recognizes = looks_like_angband});
    return format;
}

}  // namespace glyphmap
