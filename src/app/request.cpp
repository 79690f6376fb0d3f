#include "glyphmap/app/request.hpp"

#include "glyphmap/formats/formats.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/tools/generators.hpp"

#include <CLI/CLI.hpp>

#include <array>
#include <set>

namespace glyphmap {

namespace {

struct FlagSpec {
    std::string_view name;
    std::string_view value;  ///< Empty for a switch.
    std::string_view help;
};

constexpr std::array flag_specs{
    FlagSpec{"from", "FORMAT", "Read this format, whatever the extension"},
    FlagSpec{"map", "NAME|NUMBER", "The map to take from a file that has several"},
    FlagSpec{"legend", "FILE", "A legend file, whose entries win and come first"},
    FlagSpec{"encoding", "NAME", "The input's encoding if it is not UTF-8, as iconv names it"},
    FlagSpec{"to", "FORMAT", "Write this format, whatever the extension"},
    FlagSpec{"layer", "NAME", "Output this layer alone"},
    FlagSpec{"force", "", "Replace a file that is read-only or is someone's source code"},
    FlagSpec{"tileset", "PNG", "A sheet of tiles, or its JSON atlas, to draw the level with"},
    FlagSpec{"tile-size", "N|WxH", "The pixels of a tile; 16 by default"},
    FlagSpec{"margin", "N", "The pixels around the sheet's tiles"},
    FlagSpec{"spacing", "N", "The pixels between the sheet's tiles"},
    FlagSpec{"xp-unicode", "", "An .xp file holds code points, not code page 437"},
    FlagSpec{"atlas", "PNG", "Where the picture of a Tiled or Godot export goes"},
    FlagSpec{"no-assets", "", "Leave the sprites out of a KAPLAY export"},
    FlagSpec{"size", "WxH", "The map's size; 40x24 by default"},
    FlagSpec{"seed", "N",
             "The same seed gives the same map; without one, one is chosen and printed"},
    FlagSpec{"config", "FILE", "The config file to read"},
    FlagSpec{"output", "OUT", "Write the result here; - is standard output"},
    FlagSpec{"screen", "WxH", "Print the last screen as text"},
    FlagSpec{"json", "", "Print JSON"},
};

constexpr std::string_view reading_flags =
    "from map legend encoding tileset tile-size margin spacing xp-unicode";
constexpr std::string_view writing_flags = "to layer atlas no-assets force";

/// Declares a subcommand's operands and flags, and has CLI11 put them into the request.
class Declaration {
public:
    Declaration(CLI::App& app, Request& request) : app_(app), request_(request) {}

    const Declaration& operand(const std::string& name, const std::string& help,
                               bool required = true) const {
        app_.add_option_function<std::string>(
                name,
                [&request = request_](const std::string& value) {
                    request.operands.push_back(value);
                },
                help)
            ->required(required)
            ->type_name("");
        return *this;
    }

    const Declaration& flags(std::string_view names) const {
        for (const std::string_view name : split(names, ' ')) {
            flag(*std::ranges::find(flag_specs, name, &FlagSpec::name));
        }
        return *this;
    }

    void flag(const FlagSpec& spec) const {
        const std::string option =
            fmt::format("{}--{}", spec.name == "output" ? "-o," : "", spec.name);
        const auto store = [&request = request_, key = std::string(spec.name)](
                               const std::string& value) { request.flags[key] = value; };
        if (spec.value.empty()) {
            app_.add_flag_callback(
                option, [store] { store(""); }, std::string(spec.help));
        } else {
            app_.add_option_function<std::string>(option, store, std::string(spec.help))
                ->type_name(std::string(spec.value));
        }
    }

    const Declaration& part(const std::string& option, ScriptPart::Kind kind,
                            const std::string& value, const std::string& help) const {
        const auto store = [&request = request_, kind](const std::string& text) {
            request.parts.push_back({kind, text});
        };
        app_.add_option_function<std::string>(option, store, help)
            ->type_name(value)
            ->trigger_on_parse();
        return *this;
    }

private:
    CLI::App& app_;
    Request& request_;
};

void declare_subcommands(CLI::App& app, Request& request) {
    using enum ScriptPart::Kind;
    const auto subcommand = [&](const std::string& name, const std::string& help) {
        return Declaration(*app.add_subcommand(name, help), request);
    };
    const std::string command_help = "Run a command; may be repeated";
    const std::string file_help = "A level; - is standard input";

    Declaration(app, request)
        .operand("FILE", "The level to edit; a missing file is a new level", false)
        .part("-c,--command", command, "COMMAND", command_help)
        .flags(reading_flags)
        .flags("config");
    subcommand("convert", "Convert a level from any format to any other")
        .operand("IN", file_help)
        .operand("OUT", "Its extension picks the format; - is standard output")
        .flags(reading_flags)
        .flags(writing_flags);
    subcommand("run", "Run the editor without a terminal")
        .operand("FILE", file_help)
        .part("-c,--command", command, "COMMAND", command_help)
        .part("--script", script, "FILE", "Run the commands in a file")
        .part("--keys", keys, "KEYS", "Press keys, in vim's notation: 3lr#<Enter><C-s>")
        .flags("output screen config")
        .flags(reading_flags)
        .flags(writing_flags);
    const Declaration generate = subcommand("generate", "Generate a maze, a dungeon or a cave");
    generate.operand("KIND", listed(generator_names()))
        .flags("size seed output legend tileset tile-size margin spacing xp-unicode")
        .flags(writing_flags);
    std::map<std::string_view, std::string> options;
    for (const Generator& generator : generators()) {
        for (const GeneratorOption& option : generator.options) {
            std::string& help = options.try_emplace(option.name, option.help).first->second;
            help += fmt::format("; {} for {}", option.usual, generator.name);
        }
    }
    for (const auto& [name, help] : options) {
        generate.flag({name, "N", help});
    }
    subcommand("recover", "Get back changes that were never saved")
        .operand("FILE", "A level, or a journal; without one, lists what can be recovered", false)
        .flags("output map xp-unicode")
        .flags(writing_flags);
    subcommand("show", "Print a level, in colour on a terminal")
        .operand("FILE", file_help)
        .flags(reading_flags)
        .flags("to layer");
    subcommand("info", "Describe a level")
        .operand("FILE", file_help)
        .flags("json")
        .flags(reading_flags)
        .flags("layer");
}

}  // namespace

std::optional<Request> parse_request(std::span<const std::string> arguments, std::string& answer) {
    Request request;
    CLI::App app("glyphmap edits ASCII game levels in a terminal. In the editor, ? shows the keys.",
                 "glyphmap");
    app.set_version_flag("--version", "glyphmap " GLYPHMAP_VERSION, "Print the version");
    app.footer(
        fmt::format("Formats: {}.\nExit status: 0 for success, 2 when the job could not be done.",
                    joined(format_names(), ", ")));
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(28);
    declare_subcommands(app, request);
    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& done) {
        std::ostringstream text;
        app.exit(done, text);
        answer = text.str();
        return std::nullopt;
    } catch (const CLI::ParseError& failure) {
        const bool has_subcommand = !app.get_subcommands().empty();
        if (!has_subcommand && app.count("FILE") > 0 && !app.remaining().empty() &&
            !app.remaining()[0].starts_with('-')) {
            std::vector<std::string> names;
            for (const CLI::App* each : app.get_subcommands({})) {
                names.push_back(each->get_name());
            }
            const std::string first = app.get_option("FILE")->results()[0];
            throw Error("unknown command {}; the nearest is {}, and editing takes one file", first,
                        nearest_word(first, names));
        }
        throw Error("{}; see glyphmap {}--help", failure.what(),
                    has_subcommand ? app.get_subcommands()[0]->get_name() + " " : "");
    }
    if (!app.get_subcommands().empty()) {
        request.subcommand = app.get_subcommands()[0]->get_name();
        if (app.count("FILE") > 0) {
            throw Error("{} must come first; see glyphmap --help", request.subcommand);
        }
    }
    return request;
}

}  // namespace glyphmap
