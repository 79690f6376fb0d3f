#include "formats/json/json_project.hpp"

#include "formats/json/json_level.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {
namespace {

/// The level's object with another name. If levels have ids, a copy gets one that none has.
JsonObjectEdit renamed_level(const JsonObject& level, const std::string& name, bool is_copy) {
    JsonObjectEdit edit(level);
    edit.set("name", json_string(name));
    if (const auto id = level.find("id"); id && is_copy) {
        std::set<std::string> taken;
        for (const JsonObject& other : project_levels(JsonValue::unchecked(id->source()))) {
            taken.emplace(other.find("id").value_or(*id).text());
        }
        std::string fresh(id->text());
        for (std::int64_t number = 2; taken.contains(fresh); ++number) {
            fresh = id->is_string() ? json_string(fmt::format("{}-{}", id->string(), number))
                                    : std::to_string(number);
        }
        edit.set("id", fresh);
    }
    return edit;
}

}  // namespace

std::vector<JsonObject> project_levels(const JsonValue& top) {
    std::vector<JsonObject> levels;
    const auto list = top.is_object() && !is_json_level(JsonObject(top))
                          ? JsonObject(top).find("levels")
                          : std::nullopt;
    if (list && list->is_array() &&
        (list->begin() == JsonValue::end() ||
         ((*list->begin()).is_object() && JsonObject(*list->begin()).find("data") &&
          !JsonObject(*list->begin()).required("data").is_array()))) {
        for (const JsonValue item : *list) {
            if (levels.size() == max_maps) {
                throw Error(item.place(), "this level is past the limit of {} in a file", max_maps);
            }
            levels.emplace_back(item);
        }
    }
    return levels;
}

void inside_project(const JsonValue& data, const std::function<void(const Source&)>& work) {
    const std::string text = data.string();
    std::string empty_level;
    if (trimmed(text).empty()) {
        write_json_level({}, {}, [&](std::string_view part) { empty_level += part; });
    }
    Source inner = data.source();
    inner.text = empty_level.empty() ? text : empty_level;
    try {
        work(inner);
    } catch (const Error& error) {
        throw Error(data.place(), "in this level's data: {}", error.diagnostic().text);
    }
}

std::string restrung(const JsonValue& string, std::string_view text) {
    const auto spelt = json_spelling()->split(string.inside());
    const std::u32string before = to_glyphs(string.string());
    const std::u32string after = to_glyphs(text);
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head)
            .first -
        before.rbegin();
    const std::string middle = json_string(to_utf8(after.substr(head, after.size() - head - tail)));
    Splicer splicer(string.text());
    splicer.replace(view_between(head > 0 ? spelt[head - 1] : string.text().substr(0, 1),
                                 tail > 0 ? spelt[spelt.size() - tail]
                                          : string.text().substr(string.text().size() - 1)),
                    middle.substr(1, middle.size() - 2));
    return splicer.result();
}

std::size_t count_project_levels(std::string_view bytes) {
    const Source source{.text = bytes};
    const JsonValue top = JsonValue::unchecked(source);
    if (!top.is_object() || bytes.find("\"levels\"") == std::string_view::npos) {
        return 0;
    }
    for (JsonValue::Iterator member(source, top.inside()); member != JsonValue::end(); ++member) {
        const bool is_levels = (*member).text() == "\"levels\"";
        if (const JsonValue list = *++member;
            is_levels && list.is_array() && list.text().size() > 1) {
            std::size_t count = 0;
            for (auto item = list.begin(); item != JsonValue::end() && count <= max_maps; ++item) {
                count +=
                    (*item).is_object() && (*item).text().find("\"data\"") != std::string_view::npos
                        ? 1
                        : 0;
            }
            return count;
        }
    }
    return 0;
}

std::vector<MapEntry> project_entries(const Source& source) {
    const JsonValue top = JsonValue::unchecked(source);
    const std::vector<JsonObject> levels = project_levels(top);
    if (levels.empty()) {
        return {};
    }
    std::vector<MapEntry> entries = entries_of_items(JsonObject(top).required("levels"));
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const JsonObject& level = levels[index];
        entries[index].named = [level](const std::string& name, bool is_copy) {
            return renamed_level(level, name, is_copy).result();
        };
        entries[index].made = [level](const std::string& name, Size size) {
            std::string data;
            write_json_level({.frame = Rect::at({}, size)}, {},
                             [&](std::string_view part) { data += part; });
            JsonObjectEdit edit = renamed_level(level, name, true);
            edit.set("data", json_string(data));
            return edit.result();
        };
    }
    return entries;
}

}  // namespace glyphmap
