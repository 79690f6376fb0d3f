#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/tools/check/game_rules.hpp"
#include "hosts/dialect.hpp"
#include "hosts/nethack/kinds.hpp"
#include "hosts/nethack/languages.hpp"
#include "hosts/nethack/lua_script.hpp"
#include "hosts/nethack/script_patch.hpp"
#include "hosts/source/source_literals.hpp"
#include "hosts/source/source_spelling.hpp"

#include <ranges>

namespace glyphmap {
namespace {

constexpr std::string_view line_number_digits = "0123456789";

/// NetHack drops every digit from a map, so that people can number its lines.
Spelling nethack_spelling() {
    Spelling spelling = ascii_spelling("NetHack");
    spelling.special = line_number_digits;
    spelling.read = [](std::string_view bytes) {
        const Letter first = Spelling::read_plain(bytes);
        return Letter{first.glyph, bytes.substr(0, bytes.find_first_not_of(line_number_digits,
                                                                           first.bytes.size()))};
    };
    spelling.refusal = [ascii = spelling.refusal](char32_t glyph) {
        return glyph >= U'0' && glyph <= U'9' ? "NetHack takes digits for line numbers, not cells"
                                              : ascii(glyph);
    };
    return spelling;
}

/// Corridors, teleporters and digging reach what a map walls off.
class NetHackRules : public GameRules {
public:
    /// `level` is the text in which the level's `level_init` or `INIT_MAP` would be.
    NetHackRules(std::string_view level, LevelSyntax syntax)
        : syntax_(syntax),
          has_surroundings_(std::ranges::any_of(lines_of(level), [](std::string_view line) {
              return (contains(line, "level_init") || contains(line, "INIT_MAP")) &&
                     !contains(line, "solidfill");
          })) {}

private:
    bool waives(const Rule& rule) const override { return rule.is_about_walking; }

    /// Most kinds change the terrain or only name cells. Around a map the game may make caves or a
    /// maze.
    bool intends(const Rule& rule, const Entity& entity) const override {
        return rule == in_wall_rule ? !has_word("monster object trap gold", entity.kind)
                                    : has_surroundings_;
    }

    void check(const Map& map, Findings& findings) const override {
        constexpr Rect screen{0, 0, 80, 21};
        constexpr Size compiled{76, 21};
        check_size(map, syntax_ == LevelSyntax::des ? compiled : screen.size(), "a level",
                   findings);
        for (const Entity& entity : map.level.entities) {
            if (entity.is_mark() && !screen.contains(entity.cell())) {
                findings.add({size_rule, entity.cell(),
                              fmt::format("{} lies beyond a whole level of {}", label_of(entity),
                                          to_string(screen.size()))});
            }
        }
    }

    LevelSyntax syntax_;
    bool has_surroundings_;
};

HostBlock nethack_block(std::span<const std::string_view> lines, const Legend& legend,
                        const SharedSpelling& spelling, std::shared_ptr<const GameRules> rules) {
    HostBlock block{
        .padding = HostBlock::Padding::full, .legend = legend, .host = {.rules = std::move(rules)}};
    for (const std::string_view line : lines) {
        std::string_view cells =
            line.substr(std::min(line.find_first_not_of(line_number_digits), line.size()));
        cells = cells.substr(0, cells.find_last_not_of(line_number_digits) + 1);
        block.rows.push_back(HostRow::in(line, cells, spelling));
    }
    return block;
}

template <const LevelLanguage& (*Language)()>
void give_script(HostBlock& block, std::string_view file, std::function<LevelScript()> read) {
    block.placements = [file, read = std::move(read)] {
        return placements_of(read(), file, Language());
    };
    block.host.adopted = [](const Entity& entity, const Entity* before) {
        return adopted_by_nethack(entity, before, Language());
    };
    block.host.entity_kinds = [] { return nethack_kinds(Language().syntax); };
}

bool is_level_line(std::string_view line) {
    const std::string_view key = trimmed(line.substr(0, line.find(':')));
    return (key == "MAZE" || key == "LEVEL") && line.find(':') != std::string_view::npos;
}

/// `rest` begins with the map's `ENDMAP`. Its statements end where another map or level begins.
LevelScript des_script_of(std::string_view above, std::string_view rest) {
    const std::string_view end_mark = without_trailing_spaces(take_line(rest));
    std::string_view below = rest.substr(0, 0);
    for (std::string_view ahead = rest; !ahead.empty();
         below = view_between(rest.substr(0, 0), ahead)) {
        const std::string_view line = take_line(ahead);
        if (is_level_line(line) ||
            has_word("MAP NOMAP GEOMETRY", trimmed(line.substr(0, line.find(':'))))) {
            break;
        }
    }
    LevelScript script =
        read_des_script(tokens_of(above, LevelSyntax::des), tokens_of(below, LevelSyntax::des));
    script.anchors.insert(script.anchors.begin(), {.text = end_mark});
    return script;
}

std::vector<HostBlock> find_des_maps(const Source& source, const Legend& legend) {
    const auto spelling = std::make_shared<const Spelling>(nethack_spelling());
    HostBlocks blocks(source);
    std::string_view name;
    std::string_view above;
    std::shared_ptr<const GameRules> rules;
    for (std::string_view rest = without_bom(source.text); !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (is_level_line(line)) {
            const auto parts = split(line, '"');
            name = parts.size() > 1 ? parts[1] : "";
            above = line;
        } else if (trimmed(line) == "MAP") {
            rules = above.empty() && rules
                        ? rules
                        : std::make_shared<NetHackRules>(
                              view_between((above.empty() ? line : above).substr(0, 0), line),
                              LevelSyntax::des);
            HostBlock block =
                nethack_block(take_marked_rows(source, line, rest), legend, spelling, rules);
            block.allows_short_rows = true;
            block.name = name;
            block.start = above.empty() ? line : above;
            block.end = rest.substr(0, 0);
            const std::string_view header = view_between(block.start.substr(0, 0), line);
            block.host.notes = notes_from(header);
            give_script<des_language>(block, source.text,
                                      [header, rest] { return des_script_of(header, rest); });
            blocks.add(std::move(block));
            above = {};
        }
    }
    return blocks.take();
}

/// Whether a string is given to `des.map`, where it stands or by the variable that holds it.
bool is_map_literal(const Literal& literal, std::span<const LuaMapCall> calls) {
    if (!literal.quoting.spans_lines || literal.nearest.empty()) {
        return false;
    }
    std::string before(trimmed(view_between(literal.nearest, literal.whole)));
    std::erase(before, ' ');
    if (literal.nearest == "map") {
        return before == "(" || before == "=" || before.empty();
    }
    return before == "=" && std::ranges::count(calls, literal.nearest, &LuaMapCall::variable) > 0;
}

std::vector<HostBlock> find_lua_maps(const Source& source, const Legend& legend) {
    const Language& lua = language_of(".lua");
    const auto tokens = std::make_shared<const std::vector<Token>>(
        tokens_of(without_bom(source.text), LevelSyntax::lua));
    const std::vector<LuaMapCall> calls = lua_map_calls(*tokens);
    auto call = calls.begin();
    const auto rules = std::make_shared<NetHackRules>(source.text, LevelSyntax::lua);
    HostBlocks blocks(source);
    for (const Literal& literal : literals_in(source, lua)) {
        const auto lines = is_map_literal(literal, calls) ? lines_of_literal(source, literal)
                                                          : std::vector<std::string_view>();
        if (lines.empty()) {
            continue;
        }
        Spelling spelling = nethack_spelling();
        spelling.objection =
            literal_spelling(lua, literal.quoting, closes_on_last_row(literal)).objection;
        HostBlock block =
            nethack_block(lines, legend, std::make_shared<const Spelling>(spelling), rules);
        block.name = name_around(*tokens, literal.whole)
                         .value_or(std::string(literal.name != "map" ? literal.name : ""));
        block.host.aliases.assign(literal.name != "map" && literal.name != block.name ? 1 : 0,
                                  std::string(literal.name));
        block.start = literal.nearest;
        block.end = literal.whole.substr(literal.whole.size());
        call = std::find_if(call, calls.end(), [&](const LuaMapCall& each) {
            return each.call.back().text.data() > literal.whole.data();
        });
        // Where the contents are in a variable, nothing tells what belongs to the map.
        if (call != calls.end() &&
            (call->call[0].text.data() < literal.whole.data() ||
             call->variable == literal.nearest) &&
            !call->opening.empty()) {
            give_script<lua_language>(block, source.text,
                                      [tokens, map = *call++] { return read_lua_script(map); });
        }
        if (blocks.empty()) {
            const std::string_view start = without_bom(source.text).substr(0, 0);
            block.host.notes =
                notes_from(view_between(start, line_around(source.text, block.start)));
        }
        blocks.add(std::move(block));
    }
    return blocks.take();
}

bool calls_des(std::string_view text) {
    return contains(text, "des.map") || contains(text, "des.level_") || contains(text, "des.room(");
}

std::vector<HostBlock> find_nethack_maps(const Source& source) {
    const std::string extension = extension_of(source.path);
    const bool is_lua = extension == ".lua" || (extension != ".des" && calls_des(source.text));
    std::vector<HostBlock> blocks =
        (is_lua ? find_lua_maps : find_des_maps)(source, built_in_legend("nethack/legend.json"));
    // A level's doors, monsters and regions follow its map, up to the next.
    std::string_view next = source.text.substr(source.text.size());
    for (HostBlock& block : std::views::reverse(blocks)) {
        std::string_view below =
            block.end.data() < next.data() ? view_between(block.end, next) : "";
        take_line(below);
        block.host.text_below = below;
        next = line_around(source.text, block.start).substr(0, 0);
    }
    return blocks;
}

bool looks_like_nethack(std::string_view bytes) {
    const std::string_view head = without_bom(head_of(bytes));
    const auto names_a_level = [](std::string_view line) {
        return is_level_line(line) && contains(line, "\"");
    };
    return calls_des(head) || ((contains(head, "MAZE") || contains(head, "LEVEL")) &&
                               std::ranges::any_of(lines_of(head), names_a_level));
}

}  // namespace

const Format& nethack_format() {
    static const Format format = hosted<find_nethack_maps>({.name = "nethack",
                                                            .shared_extensions = ".des .lua",
                                                            .summary = "NetHack's special levels",
                                                            .recognizes = looks_like_nethack});
    return format;
}

}  // namespace glyphmap
