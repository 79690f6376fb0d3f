#include "hosts/cdda/cdda_placements.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "hosts/cdda/cdda_item.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

struct ItemList {
    JsonValue value;
    std::string kind;
};

std::vector<ItemList> lists_in(const JsonObject& object) {
    std::vector<ItemList> lists;
    for (const JsonObject::Member& member : object.members()) {
        if (member.value.is_array() && (*member.value.begin()).is_object()) {
            lists.push_back({member.value, kind_of_list(member.name)});
        }
    }
    return lists;
}

/// New lists go at the end of the object, indented as its rows are.
void add_lists(Splicer& splicer, const JsonObject& object,
               const std::map<std::string, std::vector<std::string>>& added) {
    std::string text;
    for (const auto& [kind, items] : added) {
        const std::string list =
            items.size() == 1 ? fmt::format("[ {} ]", items[0]) : json_list(items);
        const auto empty = object.find(list_of_kind(kind));
        if (!empty) {
            text += fmt::format(",\n{}: {}", json_string(list_of_kind(kind)), list);
        } else if (empty->is_array() && empty->begin() == JsonValue::end()) {
            splicer.replace(empty->text(), fitted_into(object.value(), list));
        } else {
            throw Error(empty->place(),
                        "this is not a list of objects, so nothing can be added to it");
        }
    }
    splicer.insert_after(object.members().back().value.text(), fitted_into(object.value(), text));
}

void splice_lists(const JsonValue& value, Splicer& splicer, const EntityFates& fates) {
    std::map<std::string, std::vector<std::string>> added;
    const auto add = [&](const Entity& entity) { added[entity.kind].push_back(item_text(entity)); };
    std::ranges::for_each(fates.added, add);

    const JsonObject object(value);
    std::vector<std::pair<ItemList, std::vector<std::string>>> lists;
    auto fate = fates.kept.begin();
    for (const ItemList& list : lists_in(object)) {
        std::vector<std::string>& texts =
            lists.emplace_back(list, std::vector<std::string>()).second;
        for (const JsonValue each : list.value) {
            const std::optional<CddaItem> item = CddaItem::read(each, list.kind);
            if (!item) {
                texts.emplace_back(each.text());
            } else if (const std::optional<Entity>& after = *fate++;
                       after && after->kind == list.kind) {
                texts.push_back(item->respelt(*after));
            } else if (after) {
                add(*after);
            }
        }
    }
    for (auto& [list, texts] : lists) {
        if (auto more = added.extract(list.kind)) {
            std::ranges::move(more.mapped(), std::back_inserter(texts));
        }
        // The game's own formatter leaves a space in an empty list.
        splicer.replace(list.value.text(), texts.empty() ? "[  ]" : with_items(list.value, texts));
    }
    add_lists(splicer, object, added);
}

}  // namespace

Placements cdda_placements(const JsonValue& object, const CddaData* data) {
    Placements placements{.splice = [object](Splicer& splicer, const EntityFates& fates) {
        splice_lists(object, splicer, fates);
    }};
    for (const ItemList& list : lists_in(JsonObject(object))) {
        for (const JsonValue each : list.value) {
            if (std::optional<CddaItem> item = CddaItem::read(each, list.kind)) {
                placements.list.push_back({item->entity(), each.text()});
                if (list.kind == "nested" && data != nullptr) {
                    placements.list.back().entity.origin.spread =
                        data->largest_chunk(JsonObject(each));
                }
            }
        }
    }
    return placements;
}

Entity adopted_by_cdda(const Entity& entity, const Entity* /*before*/) {
    const std::string text = item_text(entity);
    const Source source{.text = text};
    const std::optional<CddaItem> stored = CddaItem::read(JsonValue::parse(source), entity.kind);
    if (!stored) {
        throw Error("Cataclysm takes x and y for the place of {}; move it instead",
                    label_of(entity));
    }
    require_kept(entity, stored->entity(), "Cataclysm");
    return in_place_of(entity, stored->entity());
}

}  // namespace glyphmap
