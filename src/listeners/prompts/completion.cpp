#include "listeners/prompts/completion.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/language.hpp"
#include "glyphmap/level/terrains.hpp"
#include "glyphmap/listeners/commands/stamps.hpp"
#include "glyphmap/listeners/editor.hpp"
#include "glyphmap/tools/generate/generators.hpp"
#include "listeners/commands/legend_fields.hpp"
#include "listeners/project/catalogue.hpp"
#include "listeners/setup/keymaps.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {

namespace {

/// The kinds, the names or the properties that the map's entities have.
std::vector<std::string> entity_words(std::string_view type, const Map& map) {
    std::set<std::string> words;
    for (const Entity& entity : map.level.entities) {
        if (type != "PROPERTY") {
            words.insert(type == "ENTITY" && !entity.name.empty() ? entity.name : entity.kind);
        }
        for (const Property& property :
             type == "PROPERTY" ? entity.properties : std::span<const Property>()) {
            words.insert(property.name);
        }
    }
    if (type == "ENTITY-KIND" && map.host && map.capacity.entities) {
        return map.host->entity_kinds();
    }
    return {words.begin(), words.end()};
}

std::vector<std::string> words_for(const Parameter& parameter,
                                   const std::vector<std::string>& before, const GameData& data) {
    const std::string_view type = parameter.type;
    std::vector<std::string> words = parameter.choices();
    if (type == "DIRECTION") {
        words = direction_names();
    } else if (type == "FORMAT") {
        words = format_names();
    } else if (type == "PARTING") {
        words = parting_names();
    } else if (type == "LAYER") {
        words = data.level().layer_names();
    } else if (type == "MODE") {
        words = mode_names();
    } else if (type == "KEYMAP") {
        words = keymap_names();
    } else if (type == "SETTING") {
        words = setting_names();
    } else if (type == "FIELD") {
        words = legend_field_names();
    } else if (type == "TOPIC") {
        words = data.commands->names();
    } else if (type == "KIND") {
        words = generator_names();
    } else if (has_word("ENTITY ENTITY-KIND PROPERTY", type)) {
        words = entity_words(type, data.map());
    } else if (type == "TERRAIN" ||
               (type == "VALUE" && before.size() == 2 && before[1] == "terrain")) {
        std::ranges::transform(terrains_of(data.level().tilesets), std::back_inserter(words),
                               &Terrain::name);
    } else if (type == "STAMP") {
        for (const Stamp& stamp : built_in_stamps()) {
            words.push_back(stamp.name);
        }
    } else if (type == "MAP") {
        for (const SharedListing& file : catalogue_of(data)) {
            std::ranges::transform(file->maps, std::back_inserter(words), &ListedMap::name);
        }
    } else if (has_word("GLYPH WALL FLOOR", type)) {
        for (const LegendEntry& entry : data.level().legend.entries()) {
            words.push_back(to_argument(entry.glyph));
        }
        words.emplace_back("empty");
    } else if (type == "VALUE" && before.size() == 1 &&
               std::ranges::count(setting_names(), before[0]) > 0) {
        words = Parameter{.type = setting_named(before[0]).values}.choices();
    } else if (type == "VALUE" && before.size() == 2) {
        words = legend_field_values(before[1]);
    }
    return words;
}

/// Takes the words that are finished off `rest`, and returns the parameter of the one being typed.
std::optional<Parameter> open_parameter(std::string_view& rest,
                                        const std::vector<Parameter>& parameters,
                                        std::vector<std::string>& arguments) {
    const auto next_argument = [&]() -> std::optional<Parameter> {
        return arguments.size() < parameters.size() && parameters[arguments.size()].flag.empty()
                   ? std::optional(parameters[arguments.size()])
                   : std::nullopt;
    };
    std::optional<Parameter> open = next_argument();
    while (!(open && open->rest_of_line)) {
        const bool quoted = rest.starts_with('"') && !rest.starts_with("\" ");
        const std::size_t end = rest.find(' ', quoted ? rest.find('"', 1) : 0);
        if (end == std::string_view::npos) {
            break;
        }
        const std::string_view word = rest.substr(0, end);
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
        const auto flag = word.starts_with("--")
                              ? std::ranges::find(parameters, word.substr(2), &Parameter::flag)
                              : parameters.end();
        if (flag == parameters.end() && open && open->flag.empty()) {
            arguments.emplace_back(word);
        }
        open = flag != parameters.end() && !flag->type.empty() ? *flag : next_argument();
    }
    return open;
}

}  // namespace

Completion complete(std::string_view line, const GameData& data) {
    std::string_view rest = line.substr(std::min(line.find_first_not_of(' '), line.size()));
    Completion completion;
    if (const std::size_t space = rest.find(' '); space == std::string_view::npos) {
        completion.choices = data.commands->names();
    } else if (const Command* command =
                   data.commands->find(rest.substr(0, std::min(space, rest.find('!'))))) {
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', space), rest.size()));
        const std::vector<Parameter> parameters = parameters_of(*command);
        std::vector<std::string> arguments;
        const std::optional<Parameter> open = open_parameter(rest, parameters, arguments);
        if (open && open->type == "COMMAND") {
            completion = complete(rest, data);
            completion.start += line.size() - rest.size();
            return completion;
        }
        if (rest.starts_with('-')) {
            for (const Parameter& parameter : parameters) {
                completion.choices.push_back(
                    parameter.flag.empty() ? "" : fmt::format("--{}", parameter.flag));
            }
        } else if (open) {
            completion.is_path = open->type == "FILE" || open->type == "PNG";
            completion.choices = words_for(*open, arguments, data);
        }
    }
    completion.start = line.size() - rest.size();
    completion.word = rest.size() > 1 ? replaced(rest, "\"", "") : rest;
    std::erase_if(completion.choices, [&](const std::string& choice) {
        return choice.empty() || !choice.starts_with(completion.word);
    });
    return completion;
}

std::string typed_folder(std::string_view path) {
    return std::string(path.substr(0, path.rfind('/') + 1));
}

std::vector<std::string> matching_paths(std::string_view path,
                                        const std::vector<std::string>& names) {
    const std::string folder = typed_folder(path);
    const std::string_view start = path.substr(folder.size());
    std::vector<std::string> paths;
    for (const std::string& name : names) {
        if (name.starts_with(start) && (start.starts_with('.') || !name.starts_with('.'))) {
            paths.push_back(folder + name);
        }
    }
    return paths;
}

}  // namespace glyphmap
