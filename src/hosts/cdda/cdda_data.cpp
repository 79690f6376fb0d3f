#include "hosts/cdda/cdda_data.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> folders_above(const Source& source) {
    std::vector<fs::path> folders;
    for (fs::path folder = source.neighbour("").parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        folders.push_back(folder);
    }
    return folders;
}

/// The game's `json` folder. One that only happens to have that name is not read through.
std::optional<fs::path> core_folder(const Source& source, const Surroundings& around) {
    if (source.options.game) {
        const fs::path named = fs::absolute(*source.options.game).lexically_normal() / "";
        const std::array choices{named / "data/json", named / "json", named.parent_path()};
        const auto* found = std::ranges::find_if(choices, around.exists);
        return found != choices.end() ? *found : named;
    }
    fs::path below;
    for (const fs::path& folder : folders_above(source)) {
        const bool is_inside = has_word("json mods", below.filename().native());
        if (around.exists(folder / "json") &&
            (is_inside || around.exists(folder / "json/mapgen") ||
             around.exists(folder / "json/furniture_and_terrain"))) {
            return folder / "json";
        }
        if (around.exists(folder / "data/json")) {
            return folder / "data/json";
        }
        below = folder;
    }
    return std::nullopt;
}

/// The values of a key in what a mod says of itself.
std::vector<std::string> mod_info(const fs::path& mod, std::string_view key, const Source& source) {
    try {
        const std::string text = source.load(mod / "modinfo.json");
        const Source info{.text = text};
        const JsonValue top = JsonValue::parse(info);
        std::vector<JsonValue> items(top.is_array() ? 0 : 1, top);
        for (const JsonValue item : top.is_array() ? top : JsonValue(info, "[]")) {
            items.push_back(item);
        }
        for (const JsonValue& item : items) {
            if (const JsonObject object(item); object.string_or("type", "") == "MOD_INFO") {
                const auto value =
                    key == "id" && !object.find(key) ? object.find("ident") : object.find(key);
                return value ? strings_in(*value) : std::vector<std::string>();
            }
        }
    } catch (const Error&) {
        return {};  // It is no mod.
    }
    return {};
}

/// The mods on a shelf by their ids, also those in a folder of mods there.
void add_mods(const fs::path& shelf, int depth, const Source& source,
              std::map<std::string, fs::path>& mods) {
    for (const std::string& name : source.surroundings.value().list(shelf)) {
        const fs::path folder = (shelf / name).parent_path();
        const std::vector<std::string> id =
            name.ends_with('/') ? mod_info(folder, "id", source) : std::vector<std::string>();
        if (!id.empty()) {
            mods.emplace(id[0], folder);
        } else if (name.ends_with('/') && depth > 0) {
            add_mods(folder, depth - 1, source, mods);
        }
    }
}

/// The mod that the file is in, and then each before those that it depends on.
std::vector<fs::path> mod_folders(const Source& source, const Surroundings& around,
                                  const fs::path& core) {
    const std::vector<fs::path> above = folders_above(source);
    const auto own = std::ranges::find_if(
        above, [&](const fs::path& folder) { return around.exists(folder / "modinfo.json"); });
    if (own == above.end()) {
        return {};
    }
    std::map<std::string, fs::path> known;
    std::set<std::string> seen{"dda"};
    std::vector<fs::path> mods;
    const auto load = [&](const auto& self, const fs::path& mod) -> void {
        for (const std::string& id : mod_info(mod, "dependencies", source)) {
            if (!seen.insert(id).second) {
                continue;
            }
            if (known.empty()) {
                add_mods(own->parent_path(), 0, source, known);
                add_mods(core.parent_path() / "mods", 2, source, known);
            }
            if (known.contains(id)) {
                self(self, known.at(id));
            } else {
                source.warn(
                    {{}, fmt::format("the mod {}, which this one needs, was not found", id)});
            }
        }
        mods.insert(mods.begin(), mod);
    };
    load(load, *own);
    return mods;
}

std::shared_ptr<const CddaFolders> find_game(const Source& source) {
    if (!source.surroundings) {
        return std::dynamic_pointer_cast<const CddaFolders>(source.game_files);
    }
    const Surroundings& around = *source.surroundings;
    const std::optional<fs::path> core = core_folder(source, around);
    const auto game = core ? read_data_folder(*core, source) : nullptr;
    if (!game || !game->has_any("terrain")) {
        if (source.options.game) {
            throw Error(Place{*source.options.game},
                        "this folder has none of Cataclysm's terrain; name the game's folder, or "
                        "the data folder in it");
        }
        source.warn({{},
                     "Cataclysm's data is not in the folders above this file, so palettes are not "
                     "read; --game FOLDER or :set game FOLDER names it"});
        return nullptr;
    }
    auto folders = std::make_shared<CddaFolders>();
    for (const fs::path& mod : mod_folders(source, around, *core)) {
        folders->list.push_back(read_data_folder(mod, source));
    }
    folders->list.push_back(game);
    return folders;
}

}  // namespace

CddaData::CddaData(const Source& source)
    : own_path_(source.neighbour(source.path.filename())), folders_(find_game(source)) {
    const auto own = std::make_shared<DataFolder>();
    own->add(own_path_, std::string(source.text));
    all_.push_back(own);
    if (folders_) {
        all_.insert(all_.end(), folders_->list.begin(), folders_->list.end());
    }
}

std::vector<JsonValue> CddaData::find(std::string_view type, const std::string& id) const {
    std::vector<JsonValue> found;
    for (const auto& folder : all_) {
        // The file as it is on disk may be older than its text here.
        std::ranges::copy_if(
            folder->find(type, id), std::back_inserter(found), [&](const JsonValue& each) {
                return folder == all_[0] || each.source().path.native() != own_path_.native();
            });
    }
    return found;
}

bool CddaData::has_id(std::string_view id) const {
    return std::ranges::any_of(all_, [&](const auto& folder) { return folder->has_id(id); });
}

const Source* CddaData::source_at(const fs::path& path) const {
    for (const auto& folder : all_) {
        if (const Source* source = folder->source_at(path)) {
            return source;
        }
    }
    return nullptr;
}

Size CddaData::largest_chunk(const JsonObject& item) const {
    Size largest{1, 1};
    for (const JsonObject::Member& member : item.members()) {
        for (const std::string& id : has_word("chunks else_chunks", member.name)
                                         ? strings_in(member.value)
                                         : std::vector<std::string>()) {
            for (const JsonValue& chunk : find("nested", id)) {
                try {
                    const auto sides = JsonObject(JsonObject(chunk).required("object"))
                                           .required("mapgensize")
                                           .tuple(2, "[width, height]");
                    largest = {std::max(largest.width, sides[0].integer(1, max_picture_side)),
                               std::max(largest.height, sides[1].integer(1, max_picture_side))};
                } catch (const Error&) {
                    continue;  // It is shown as one cell.
                }
            }
        }
    }
    return largest;
}

}  // namespace glyphmap
