#include "hosts/cdda/data_folder.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

#include <algorithm>
#include <cstring>
#include <ranges>

namespace glyphmap {
namespace {

/// The types whose files are kept. Of all others only the ids are.
constexpr auto kept_types = std::to_array<std::string_view>(
    {"mapgen", "palette", "terrain", "furniture", "trap", "region_settings", "region_overlay",
     "region_terrain_furniture", "overmap_special", "city_building", "monstergroup"});

/// Visits the text that follows each `"KEY":`. This is many times as quick as parsing.
template <typename Visit>
void for_each_value_of(std::string_view key, std::string_view text, const Visit& visit) {
    while (const void* found = ::memmem(text.data(), text.size(), key.data(), key.size())) {
        text.remove_prefix(static_cast<const char*>(found) - text.data() + key.size());
        std::size_t at = 0;
        while (at < text.size() &&
               (text[at] == ':' || static_cast<unsigned char>(text[at]) <= ' ')) {
            ++at;
        }
        if (contains(text.substr(0, at), ":")) {
            visit(text.substr(at));
        }
    }
}

std::string_view first_string(std::string_view text) {
    return text.starts_with('"') ? text.substr(1, text.find('"', 1) - 1) : "";
}

/// The usual marks, U+0300 to U+036F, begin with one of two bytes.
std::string marked_keys_in(std::string_view text) {
    std::string keys;
    for (const char lead : std::string_view("\xcc\xcd")) {
        for (std::size_t at = text.find(lead); at != std::string::npos;
             at = text.find(lead, at + 1)) {
            const std::size_t start = text.rfind('"', at) + 1;
            const std::string_view key = text.substr(start, text.find('"', at) - start);
            if (key.size() <= 12 && !contains(key, "\\") &&
                find_invalid_utf8(key) == std::string_view::npos) {
                keys += key;
            }
        }
    }
    return keys;
}

std::vector<std::string_view> types_stored_as(std::string_view type) {
    if (type == "building") {
        return {"overmap_special", "city_building"};
    }
    return {type == "nested" ? "mapgen" : type};
}

std::vector<std::string> keys_of(const JsonObject& object, std::string_view type) {
    std::vector<std::string> keys;
    if (type == "building") {
        const auto parts = object.find("overmaps");
        for (const JsonValue part :
             parts && parts->is_array() ? *parts : JsonValue(object.value().source(), "[]")) {
            keys.push_back(without_direction(JsonObject(part).string_or("overmap", "")).first);
        }
        return keys;
    }
    const std::map<std::string_view, std::string_view> special{
        {"mapgen", "om_terrain"},
        {"nested", "nested_mapgen_id"},
        {"monstergroup", "id name"},
        {"region_terrain_furniture", "ter_id furn_id"}};
    for (const std::string_view key :
         split(special.contains(type) ? special.at(type) : "id abstract alias", ' ')) {
        if (const auto value = object.find(key)) {
            std::ranges::move(strings_in(*value), std::back_inserter(keys));
        }
    }
    return type == "region_overlay" ? std::vector<std::string>{"default"} : keys;
}

}  // namespace

void DataFolder::add(std::filesystem::path path, std::string text) {
    for_each_value_of(R"("id")", text, [&](std::string_view value) {
        for (std::string_view rest = value.starts_with('[')
                                         ? value.substr(0, value.find(']'))
                                         : value.substr(0, first_string(value).size() + 2);
             contains(rest, "\"");) {
            rest.remove_prefix(rest.find('"'));
            ids_.push_back(std::hash<std::string_view>()(first_string(rest)));
            rest.remove_prefix(std::min(first_string(rest).size() + 2, rest.size()));
        }
    });
    std::set<std::string_view> types;
    for_each_value_of(R"("type")", text, [&](std::string_view value) {
        if (const auto* kept = std::ranges::find(kept_types, first_string(value));
            kept != kept_types.end()) {
            types.insert(*kept);
        }
    });
    if (const std::string letters = types.contains("palette") ? marked_keys_in(text) : "";
        !letters.empty()) {
        for_each_value_of(R"("id")", text, [&](std::string_view value) {
            marked_letters_.emplace_back(first_string(value), letters);
        });
    }
    if (!types.empty()) {
        File& file =
            files_.emplace_back(File{std::move(text), {.path = std::move(path)}, std::move(types)});
        file.source.text = file.text;
    }
}

std::string DataFolder::marked_letters_for(std::string_view text) const {
    std::string all;
    for (const auto& [id, letters] : marked_letters_) {
        all += contains(text, '"' + id + '"') ? letters : "";
    }
    return all;
}

std::vector<const Source*> DataFolder::sources_of(std::string_view type) const {
    const std::vector<std::string_view> stored = types_stored_as(type);
    std::vector<const Source*> sources;
    for (const File& file : files_) {
        if (std::ranges::any_of(stored,
                                [&](std::string_view each) { return file.types.contains(each); }) &&
            (type != "nested" || contains(file.text, "\"nested_mapgen_id\""))) {
            sources.push_back(&file.source);
        }
    }
    return sources;
}

const DataFolder::Index& DataFolder::index_of(std::string_view type) const {
    const std::scoped_lock lock(mutex_);
    const auto [known, is_new] = indexes_.try_emplace(std::string(type));
    const std::vector<std::string_view> stored = types_stored_as(type);
    for (const Source* source : is_new ? sources_of(type) : std::vector<const Source*>()) {
        const auto take = [&, &index = known->second](const JsonValue& item) {
            try {
                const JsonObject object(item);
                for (const std::string& key :
                     std::ranges::count(stored, object.string_or("type", "")) > 0
                         ? keys_of(object, type)
                         : std::vector<std::string>()) {
                    index[key].insert(index[key].begin(), item);
                }
            } catch (const Error&) {
                return;  // What is wrong with a file is told when that one is opened.
            }
        };
        if (const JsonValue top = JsonValue::unchecked(*source); top.is_array()) {
            for (const JsonValue item : top) {
                take(item);
            }
        } else {
            take(top);
        }
    }
    return known->second;
}

const DataFolder::Objects& DataFolder::find(std::string_view type, const std::string& id) const {
    static const Objects none;
    const Index& index = index_of(type);
    const auto found = index.find(id);
    return found == index.end() ? none : found->second;
}

bool DataFolder::has_any(std::string_view type) const {
    return !index_of(type).empty();
}

bool DataFolder::has_id(std::string_view id) const {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(are_ids_sorted_, true)) {
        std::ranges::sort(ids_);
    }
    return std::ranges::binary_search(ids_, std::hash<std::string_view>()(id));
}

const Source* DataFolder::source_at(const std::filesystem::path& path) const {
    const auto found = std::ranges::find_if(
        files_, [&](const File& file) { return file.source.path.native() == path.native(); });
    return found == files_.end() ? nullptr : &found->source;
}

std::shared_ptr<const DataFolder> read_data_folder(const std::filesystem::path& folder,
                                                   const Source& source) {
    struct Known {
        std::vector<Surroundings::File> files;
        std::shared_ptr<const DataFolder> data;
    };
    static std::map<std::filesystem::path, Known> all;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    Known& known = all[folder];
    const Surroundings& around = source.surroundings.value();
    if (known.data && around.is_one_of_many) {
        return known.data;
    }
    std::vector<Surroundings::File> files = around.files_below(folder, ".json");
    if (!known.data || files != known.files) {
        auto data = std::make_shared<DataFolder>();
        for (const Surroundings::File& file : files) {
            source.progress.report(&file - files.data(), std::ssize(files));
            try {
                data->add(file.path, source.load(file.path));
            } catch (const Error&) {
                continue;  // What it defines is then reported as unknown.
            }
        }
        known = {std::move(files), std::move(data)};
    }
    return known.data;
}

std::vector<std::string> strings_in(const JsonValue& value) {
    constexpr int deepest = 8;
    std::vector<std::string> strings;
    const auto collect = [&](const auto& self, const JsonValue& each, int depth) -> void {
        if (each.is_string()) {
            strings.push_back(each.string());
        } else if (each.is_array() && depth < deepest) {
            for (const JsonValue item : each) {
                self(self, item, depth + 1);
            }
        }
    };
    collect(collect, value, 0);
    return strings;
}

std::pair<std::string, int> without_direction(std::string_view terrain) {
    constexpr auto directions =
        std::to_array<std::string_view>({"_north", "_east", "_south", "_west"});
    const auto* found = std::ranges::find_if(
        directions, [&](std::string_view each) { return terrain.ends_with(each); });
    return found == directions.end()
               ? std::pair(std::string(terrain), 0)
               : std::pair(std::string(terrain.substr(0, terrain.size() - found->size())),
                           static_cast<int>(found - directions.begin()));
}

}  // namespace glyphmap
