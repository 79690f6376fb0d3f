#include "glyphmap/game/flags.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/level/limits.hpp"

#include <iterator>

namespace glyphmap {
namespace {

using Text = std::optional<std::string>;

/// What sets a value from its text, and what gives the text back.
template <typename Value>
struct Notation {
    Value (*parse)(std::string_view flag, const std::string& text);
    Text (*print)(const Value& value);
};

int pixels_in(std::string_view flag, std::string_view text, int least) {
    const auto number = parse_number(text);
    if (!number || *number < least || *number > max_picture_side) {
        throw Error("--{} takes pixels from {} to {}, not {}", flag, least, max_picture_side, text);
    }
    return *number;
}

template <typename Value>
Text printed(const std::optional<Value>& value) {
    using std::to_string;
    return value ? Text(to_string(*value)) : Text();
}

constexpr Notation<bool> as_switch{[](std::string_view, const std::string&) { return true; },
                                   [](const bool& on) { return on ? Text("") : Text(); }};

constexpr Notation<Text> as_text{
    [](std::string_view, const std::string& text) { return Text(text); },
    [](const Text& text) { return text; }};

constexpr Notation<std::string> as_name{
    [](std::string_view, const std::string& text) { return text; },
    [](const std::string& name) { return name.empty() ? Text() : Text(name); }};

constexpr Notation<const Format*> as_format{
    [](std::string_view, const std::string& text) { return &format_named(text); },
    [](const Format* const& format) { return format != nullptr ? Text(format->name) : Text(); }};

constexpr Notation<std::optional<LineRange>> as_lines{
    [](std::string_view, const std::string& text) { return std::optional(parse_line_range(text)); },
    printed};

constexpr Notation<std::optional<Parting>> as_parting{
    [](std::string_view, const std::string& text) { return std::optional(parse_parting(text)); },
    printed};

constexpr Notation<std::optional<int>> as_width{
    [](std::string_view flag, const std::string& text) {
        const auto width = parse_number(text);
        if (!width || *width < 1 || *width > max_side) {
            throw Error("--{} takes a number from 1 to {}, not {}", flag, max_side, text);
        }
        return width;
    },
    printed};

constexpr Notation<std::optional<int>> as_gap{[](std::string_view flag, const std::string& text) {
                                                  return std::optional(pixels_in(flag, text, 0));
                                              },
                                              printed};

constexpr Notation<std::optional<Size>> as_tile_size{
    [](std::string_view flag, const std::string& text) {
        const std::string sides = lower_case(text);
        const std::size_t cross = sides.find('x');
        return std::optional(Size{pixels_in(flag, sides.substr(0, cross), 1),
                                  pixels_in(flag, sides.substr(cross + 1), 1)});
    },
    printed};

constexpr Notation<decltype(GenerateOptions::size)> as_map_size{
    [](std::string_view, const std::string& text) {
        const auto sides = parse_pair(lower_case(text), 'x');
        if (!sides) {
            throw Error("{} is not a size; write WxH, such as {}, up to {}", text,
                        to_string(default_generated_size), to_string(largest_generated_size));
        }
        return sides;
    },
    [](const decltype(GenerateOptions::size)& sides) {
        return sides ? Text(fmt::format("{}x{}", sides->first, sides->second)) : Text();
    }};

constexpr Notation<std::optional<std::uint32_t>> as_seed{
    [](std::string_view, const std::string& text) {
        const auto seed = parse_number<std::uint32_t>(text);
        if (!seed) {
            throw Error("the seed {} is not a number from 0 to {}", text, UINT32_MAX);
        }
        return seed;
    },
    printed};

constexpr Notation<std::optional<int>> as_percent{
    [](std::string_view, const std::string& text) {
        return std::optional(
            number_argument(text.ends_with('%') ? text.substr(0, text.size() - 1) : text, 0, 100));
    },
    printed};

constexpr Notation<int> as_seconds{
    [](std::string_view, const std::string& text) { return number_argument(text, 1, 86'400); },
    [](const int& seconds) {
        return seconds == Options::default_seconds ? Text() : Text(std::to_string(seconds));
    }};

constexpr Notation<std::optional<char32_t>> as_glyph{
    [](std::string_view, const std::string& text) {
        return std::optional(glyph_argument(text).value_or(U' '));
    },
    [](const std::optional<char32_t>& glyph) { return glyph ? Text(to_argument(glyph)) : Text(); }};

/// A flag whose value lies at the end of a path of members.
template <auto... Path, typename Value>
Flag stored_in(const Notation<Value>& notation, Flag flag) {
    flag.set = [&notation, name = flag.name](Options& options, const std::string& text) {
        (options.*....*Path) = notation.parse(name, text);
    };
    flag.get = [&notation](const Options& options) { return notation.print((options.*....*Path)); };
    return flag;
}

/// A flag that holds for writing as it does for reading.
Flag also_written(Flag flag, void (*copy)(Options&)) {
    flag.set = [set = std::move(flag.set), copy](Options& options, const std::string& text) {
        set(options, text);
        copy(options);
    };
    return flag;
}

Flag flag_for(const GeneratorOption& option) {
    using enum GeneratorOption::Form;
    Flag flag{option.name, option.form == number ? "N" : (option.form == on_or_off ? "on|off" : ""),
              std::string(option.help)};
    flag.set = [&option](Options& options, const std::string& text) {
        const auto value =
            option.form == number
                ? parse_number<std::int64_t>(text)
                : std::optional<std::int64_t>(option.form == presence || switch_argument(text));
        if (!value) {
            throw option.range_error();
        }
        options.generate.settings[option.name] = *value;
    };
    flag.get = [&option](const Options& options) {
        const auto found = options.generate.settings.find(option.name);
        if (found == options.generate.settings.end() ||
            (option.form == presence && found->second == 0)) {
            return Text();
        }
        return Text(option.form == presence ? "" : option.in_words(found->second));
    };
    return flag;
}

/// One flag for each name that an option of some generator has, sorted.
std::vector<Flag> tuning_flags() {
    std::vector<Flag> flags;
    for (const Generator& generator : generators()) {
        for (const GeneratorOption& option : generator.options) {
            auto flag = std::ranges::find(flags, option.name, &Flag::name);
            if (flag == flags.end()) {
                flag = flags.insert(flag, flag_for(option));
            }
            flag->help += fmt::format("; {} for {}", option.in_words(option.usual), generator.name);
        }
    }
    std::ranges::sort(flags, {}, &Flag::name);
    return flags;
}

std::vector<Flag> fixed_flags() {
    constexpr auto read = &Options::read;
    constexpr auto write = &Options::write;
    constexpr auto sheet = &ReadOptions::sheet;
    return {
        stored_in<read, &ReadOptions::from>(
            as_format, {"from", "FORMAT", "Read this format, whatever the extension"}),
        stored_in<read, &ReadOptions::map>(
            as_text, {"map", "MAP", "The map to take from a file that has several", "NAME|NUMBER"}),
        stored_in<read, &ReadOptions::lines>(
            as_lines, {"lines", "FIRST-LAST", "Take these lines of any text file as the map"}),
        stored_in<read, &ReadOptions::width>(
            as_width, {"width", "N", "The width of a map that is one string or one flat array"}),
        stored_in<read, &ReadOptions::parting>(
            as_parting,
            {"cells", "PARTING",
             "What parts the cells of a row, such as spaces, or how many characters each has"}),
        stored_in<read, &ReadOptions::verbatim>(
            as_switch, {"verbatim", "",
                        "Take indentation, spaces between cells and a last comma as cells too"}),
        stored_in<read, &ReadOptions::legend>(
            as_text, {"legend", "FILE", "A legend file, whose entries win and come first"}),
        stored_in<read, &ReadOptions::encoding>(
            as_name,
            {"encoding", "NAME", "The input's encoding if it is not UTF-8, as iconv names it"}),
        stored_in<read, &ReadOptions::game>(
            as_text,
            {"game", "FOLDER", "The game's data, if it is not in the folders above the file"}),
        stored_in<read, &ReadOptions::tileset>(
            as_text,
            {"tileset", "PNG",
             "A sheet of tiles, its JSON atlas, or Tiled's .tsx or .tsj, to draw the level with",
             "FILE"}),
        stored_in<read, sheet, &SheetOptions::terrains>(
            as_text, {"terrain", "NAME=LAYOUT",
                      "The sheet holds a terrain in a layout such as blob, edges or corners"}),
        also_written(
            stored_in<read, sheet, &SheetOptions::tile_size>(
                as_tile_size,
                {"tile-size", "PIXELS", "The pixels of a tile; 16 by default", "N|WxH"}),
            [](Options& options) { options.write.tile_size = options.read.sheet.tile_size; }),
        stored_in<read, sheet, &SheetOptions::margin>(
            as_gap, {"margin", "PIXELS", "The pixels around the sheet's tiles", "N"}),
        stored_in<read, sheet, &SheetOptions::spacing>(
            as_gap, {"spacing", "PIXELS", "The pixels between the sheet's tiles", "N"}),
        also_written(
            stored_in<read, &ReadOptions::xp_unicode>(
                as_switch, {"xp-unicode", "", "An .xp file holds code points, not code page 437"}),
            [](Options& options) { options.write.xp_unicode = true; }),

        stored_in<write, &WriteOptions::to>(
            as_format, {"to", "FORMAT", "Write this format, whatever the extension"}),
        stored_in<write, &WriteOptions::layer>(
            as_text, {"layer", "LAYER",
                      "Output this layer alone; a number counts from 1 at the bottom", "NAME"}),
        stored_in<write, &WriteOptions::atlas>(
            as_text, {"atlas", "PNG", "Where the picture of a Tiled or Godot export goes"}),
        stored_in<write, &WriteOptions::no_assets>(
            as_switch, {"no-assets", "", "Leave the sprites out of a KAPLAY export"}),
        stored_in<write, &WriteOptions::dual_grid>(
            as_switch,
            {"dual-grid", "",
             "Make each cell of a corner terrain a corner of tiles, on a layer of its own"}),
        stored_in<write, &WriteOptions::physics>(
            as_switch,
            {"physics", "", "Give solid glyphs an area and a static body in a KAPLAY export"}),
        stored_in<write, &WriteOptions::force>(
            as_switch,
            {"force", "",
             "Replace a file that is read-only, source code, a game's own, or a project"}),

        stored_in<&Options::generate, &GenerateOptions::size>(
            as_map_size, {"size", "WxH", "The map's size; 40x24 by default"}),
        stored_in<&Options::generate, &GenerateOptions::seed>(
            as_seed, {"seed", "N",
                      "The same seed gives the same map; without one, one is chosen and printed"}),

        stored_in<&Options::generate, &GenerateOptions::sample>(
            as_text, {"sample", "FILE", "The level whose style the kind sample learns"}),
        stored_in<&Options::seconds>(
            as_seconds, {"seconds", "N", "How long to search on each board; 10 by default"}),
        stored_in<&Options::density>(as_percent, {"density", "N"}),
        stored_in<&Options::on>(as_glyph, {"on", "GLYPH"}),
        stored_in<&Options::roll>(
            as_seed, {"roll", "SEED",
                      "Take one outcome of a map that is a template, such as a Crawl vault"}),
        stored_in<&Options::turns>(as_switch,
                                   {"turns", "", "Try the pattern rotated and mirrored too"}),
        stored_in<&Options::name>(as_name, {"name", "NAME"}),
        stored_in<&Options::add>(as_switch, {"add"}),
        stored_in<&Options::all_layers>(as_switch, {"all-layers"}),
        stored_in<&Options::ask>(as_switch, {"ask"}),
        stored_in<&Options::all_floors>(as_switch, {"all-floors"}),
        stored_in<&Options::keep_size>(as_switch, {"keep-size"}),
        stored_in<&Options::mirror>(as_switch, {"mirror"}),
        stored_in<&Options::cells_only>(as_switch, {"cells-only"}),
        stored_in<&Options::empty>(as_switch, {"empty"}),
        stored_in<&Options::erase>(as_switch, {"erase"}),
        stored_in<&Options::floats>(as_switch, {"float"}),
        stored_in<&Options::leave>(as_switch, {"leave"}),
        stored_in<&Options::only>(as_switch, {"only"}),
        stored_in<&Options::quit>(as_switch, {"quit"}),
        stored_in<&Options::still>(as_switch, {"still"}),
    };
}

struct FlagTable {
    std::map<std::string, Flag, std::less<>> by_name;
    std::map<std::string_view, std::string> groups{
        {"source", "from map lines width cells verbatim legend encoding game"},
        {"sheet", "tile-size margin spacing terrain"},
        {"writing", "to layer atlas no-assets dual-grid physics force"}};
};

const FlagTable& flag_table() {
    static const FlagTable table = [] {
        FlagTable all;
        for (Flag& flag : fixed_flags()) {
            all.by_name.emplace(flag.name, std::move(flag));
        }
        std::vector<std::string> names;
        for (Flag& flag : tuning_flags()) {
            names.push_back(std::string(flag.name) + (all.by_name.contains(flag.name) ? "=" : ""));
            all.by_name.emplace(names.back(), std::move(flag));
        }
        all.groups["tuning"] = joined(names, " ");
        return all;
    }();
    return table;
}

}  // namespace

Size GenerateOptions::size_for(const Generator& generator) const {
    if (!size) {
        return default_generated_size;
    }
    check_generated_size(generator, size->first, size->second);
    return {static_cast<int>(size->first), static_cast<int>(size->second)};
}

const Flag* find_flag(std::string_view name) {
    const auto found = flag_table().by_name.find(name);
    return found == flag_table().by_name.end() ? nullptr : &found->second;
}

std::vector<const Flag*> flags_named(std::string_view list) {
    const FlagTable& table = flag_table();
    std::vector<const Flag*> flags;
    for (const std::string_view name : split(list, ' ')) {
        if (table.groups.contains(name)) {
            std::ranges::copy(flags_named(table.groups.at(name)), std::back_inserter(flags));
        } else {
            flags.push_back(&table.by_name.at(std::string(name)));
        }
    }
    return flags;
}

FlagTexts flag_texts(const Options& options) {
    FlagTexts texts;
    for (const auto& [name, flag] : flag_table().by_name) {
        if (const Text text = flag.get(options)) {
            texts.emplace_back(flag.name, *text);
        }
    }
    return texts;
}

Options with_flags(Options options, const FlagTexts& texts) {
    for (const auto& [name, text] : texts) {
        if (const Flag* flag = find_flag(name)) {
            flag->set(options, text);
        }
    }
    return options;
}

}  // namespace glyphmap
