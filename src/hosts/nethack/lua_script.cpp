#include "hosts/nethack/lua_script.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "hosts/nethack/kinds.hpp"
#include "hosts/nethack/lua_leftovers.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>

namespace glyphmap {
namespace {

/// `des.door(...)` or `place:set(...)`, if one begins at `index`.
Tokens call_at(Tokens tokens, std::size_t index) {
    const bool is_call = index + 3 < tokens.size() && tokens[index].kind == Token::Kind::word &&
                         has_word(". :", tokens[index + 1].text) &&
                         has_word("( {", tokens[index + 3].text) && tokens[index + 3].length > 1;
    return is_call ? tokens.subspan(index, 3 + group_at(tokens, index + 3).size()) : Tokens();
}

std::vector<Tokens> arguments_of(Tokens call) {
    return call[3].text == "{" ? std::vector{call.subspan(3)} : items_in(call.subspan(3), "(");
}

/// The items of a table, by their keys.
class Table {
public:
    explicit Table(Tokens call) {
        const std::vector<Tokens> arguments = arguments_of(call);
        items_ = arguments.size() == 1 ? items_in(arguments[0], "{") : std::vector<Tokens>();
    }

    const std::vector<Tokens>& items() const { return items_; }
    static std::string_view key_of(Tokens item) {
        return item.size() > 2 && item[1].text == "=" ? item[0].text : "";
    }

    /// Empty if it has none.
    Tokens operator[](std::string_view key) const {
        const auto found = std::ranges::find(items_, key, key_of);
        return found == items_.end() ? Tokens() : found->subspan(2);
    }
    bool is_set(std::string_view key) const {
        return !(*this)[key].empty() && !has_word("0 false", text_of((*this)[key]));
    }

private:
    std::vector<Tokens> items_;
};

Property property_from_lua(std::string name, Tokens value) {
    using enum Property::Type;
    if (auto string = string_in(value)) {
        return {std::move(name), text, std::move(*string)};
    }
    const std::string spelt(text_of(value));
    if (has_word("true false", spelt)) {
        return {std::move(name), boolean, spelt};
    }
    return {std::move(name), is_json_number(spelt) ? number : code, replaced(spelt, "\r\n", "\n")};
}

void add_field(Statement& statement, std::string_view key, Tokens value, std::string_view whole) {
    statement.fields.push_back({std::string(key), text_of(value), whole});
    if (!key.empty()) {
        put_property(statement.entity, property_from_lua(std::string(key), value));
    }
}

/// Makes a name of the first field that the kind is named by.
void take_name(Statement& statement) {
    Entity& entity = statement.entity;
    for (const std::string_view key : split(nethack_kind(entity.kind).name_keys, ' ')) {
        if (const Property* name = entity.find(key); name != nullptr && !name->value.empty()) {
            entity.name = name->value;
            statement.name_key = key;
            std::erase_if(entity.properties,
                          [&](const Property& each) { return each.name == key; });
            return;
        }
    }
}

/// Where a function of `selection` has its coordinates, and what they are.
struct SelectionCall {
    std::string_view names;
    std::size_t count;
    bool is_line = false;
};
constexpr std::array selection_calls{SelectionCall{"area rect fillrect", 4},
                                     SelectionCall{"line randline", 4, true},
                                     SelectionCall{"set floodfill circle ellipse", 2}};

class LuaReader {
public:
    LevelScript read(const LuaMapCall& map) && {
        for (std::size_t index = 0; index < map.above.size(); ++index) {
            note_definition(map.above, index);
        }
        script_.anchors.push_back({.text = map.opening});
        const Tokens scope = map.scope;
        std::size_t nested_until = 0;
        for (std::size_t index = 0; index < scope.size();) {
            note_definition(scope, index);
            // The block that the map is in has ended.
            nested_until =
                index >= nested_until && has_word("end else elseif until", scope[index].text)
                    ? scope.size()
                    : nested_until;
            const Tokens call = call_at(scope, index);
            const std::size_t taken =
                call.empty() ? 0 : take_call(scope, index, index >= nested_until);
            nested_until = std::max(nested_until, index + scope[index].length);
            index += std::max<std::size_t>(taken, 1);
        }
        for (Statement& statement : script_.statements) {
            statement.entity.look = nethack_look(statement.entity);
        }
        std::ranges::stable_sort(script_.statements, {},
                                 [](const Statement& each) { return each.numbers[0].data(); });
        std::ranges::copy(leftover_positions(scope, script_.statements),
                          std::back_inserter(script_.computed));
        std::ranges::sort(script_.computed, {}, [](std::string_view each) { return each.data(); });
        return std::move(script_);
    }

private:
    /// Remembers what `NAME = ...` says, up to the end of its line or its table.
    void note_definition(Tokens tokens, std::size_t index) {
        if (tokens[index].kind != Token::Kind::word || text_at(tokens, index + 1) != "=" ||
            index + 2 >= tokens.size() || has_word("{ , .", text_at(tokens, index - 1))) {
            return;
        }
        std::size_t end = index + 2 + group_at(tokens, index + 2).size();
        while (tokens[index + 2].text != "{" && end < tokens.size() && end < index + 8 &&
               !contains(view_between(tokens[end - 1].text, tokens[end].text), "\n")) {
            ++end;
        }
        definitions_[tokens[index].text] = tokens.subspan(index + 2, end - index - 2);
    }

    /// A selection is made of cells, which follow those that it was made from.
    bool is_from_selection(Tokens value, bool follows_names = true) const {
        return std::ranges::any_of(value, [&](const Token& token) {
            const auto defined = definitions_.find(token.text);
            return token.text == "selection" || token.text == ":" ||
                   (follows_names && &token == value.data() && defined != definitions_.end() &&
                    is_from_selection(defined->second, false));
        });
    }

    void add_part(std::optional<Statement> statement, std::string_view name) {
        if (statement) {
            statement->entity.name = name;
            statement->entity.origin.is_needed = true;
            script_.statements.push_back(std::move(*statement));
        }
    }

    /// A place that is no literal is taken from a list of them, follows a selection, or is
    /// computed.
    void take_expression(Tokens value) {
        if (is_from_selection(value)) {
            return;
        }
        const auto defined = definitions_.find(value[0].text);
        const bool is_lookup =
            value.size() == 1 || (value[1].text == "[" && value[1].length + 1 == value.size());
        const Tokens table =
            is_lookup && defined != definitions_.end() ? defined->second : Tokens();
        const std::vector<Tokens> places =
            value.size() == 1 ? std::vector{table} : items_in(table, "{");
        const auto numbers_of = [](Tokens place) { return numbers_among(items_in(place, "{")); };
        if (places.empty() || !std::ranges::all_of(places, [&](Tokens place) {
                return numbers_of(place).size() == 2;
            })) {
            script_.computed.push_back(text_of(value));
        } else if (lists_.insert(table.data()).second) {
            for (const Tokens place : places) {
                add_part(Statement::at(numbers_of(place), "place", text_of(place)), value[0].text);
            }
        }
    }

    static std::optional<Statement> selection_in(Tokens call, const std::string& kind,
                                                 bool& is_computed) {
        const auto* known = std::ranges::find_if(selection_calls, [&](const SelectionCall& each) {
            return has_word(each.names, call[2].text);
        });
        const std::vector<Tokens> all = arguments_of(call);
        if (known == selection_calls.end() || all.size() < known->count ||
            (call[0].text != "selection" && call[1].text != ":")) {
            return std::nullopt;
        }
        // A selection to add to may come first.
        const std::size_t first = all.size() > known->count && call[1].text == "." &&
                                          all[0][0].kind != Token::Kind::number
                                      ? 1
                                      : 0;
        const auto numbers = numbers_among(std::span(all).subspan(first, known->count));
        is_computed = numbers.empty();
        return Statement::at(numbers, kind, text_of(call), known->is_line);
    }

    /// The place that some values give: numbers, a table of them, or one shape of `selection`.
    std::optional<Statement> place_in(std::span<const Tokens> values, const std::string& kind) {
        if (std::ranges::any_of(values, &Tokens::empty)) {
            return std::nullopt;
        }
        const std::vector<Tokens> items = values.size() == 1
                                              ? items_in(values[0], "{")
                                              : std::vector(values.begin(), values.end());
        if (const auto numbers = numbers_among(items); !numbers.empty()) {
            return Statement::at(numbers, kind, "");
        }
        if (!items.empty()) {
            script_.computed.push_back(text_of(values[0]));
        } else if (const Tokens call = call_at(values[0], 0);
                   call.size() == values[0].size() && call[0].text == "selection" &&
                   has_word("area rect fillrect line", call[2].text)) {
            bool unused = false;
            return selection_in(call, kind, unused);
        } else {
            take_expression(values[0]);
        }
        return std::nullopt;
    }

    std::optional<Statement> table_call(const Table& table, const std::string& kind) {
        constexpr std::array<std::string_view, 5> forms{"x y", "coord", "region", "x1 y1 x2 y2",
                                                        "selection"};
        std::optional<Statement> statement;
        std::string_view place_keys;
        for (const std::string_view keys : forms) {
            std::vector<Tokens> values;
            std::ranges::transform(split(keys, ' '), std::back_inserter(values),
                                   [&](std::string_view key) { return table[key]; });
            if (!statement && !(keys == "region" && table.is_set("region_islev"))) {
                statement = place_in(values, kind);
                place_keys = keys;
            }
        }
        for (const Tokens item : statement ? table.items() : std::vector<Tokens>()) {
            const std::string_view key = Table::key_of(item);
            const bool is_place =
                key.empty() || has_word(place_keys, key) || has_word("exclude teledest", key);
            add_field(*statement, is_place ? "" : key, key.empty() ? item : item.subspan(2),
                      text_of(item));
        }
        return statement;
    }

    std::optional<Statement> plain_call(const std::vector<Tokens>& arguments,
                                        const std::string& kind) {
        const std::vector<std::string_view> keys = split(nethack_kind(kind).arguments, ' ');
        const std::size_t first = std::ranges::find(keys, "@") - keys.begin();
        if (first == keys.size() || arguments.size() < keys.size()) {
            return std::nullopt;
        }
        const std::size_t count = arguments.size() > keys.size() ? 2 : 1;
        std::optional<Statement> statement =
            place_in(std::span(arguments).subspan(first, count), kind);
        for (std::size_t index = 0; statement && index < keys.size(); ++index) {
            if (index != first) {
                add_field(*statement, keys[index],
                          arguments[index > first ? index + count - 1 : index], "");
            }
        }
        return statement;
    }

    /// Those of a region's `exclude` and a trap's `teledest`.
    void take_second_places(const Table& table, const std::string& kind, std::string_view text) {
        for (const std::string_view key : {"exclude", "teledest"}) {
            const Tokens value =
                key == "exclude" && table.is_set("exclude_islev") ? Tokens() : table[key];
            auto part = place_in({&value, 1}, std::string(key));
            // An exclusion of zeros is the usual way to have none.
            if (part && (key != "exclude" || part->entity.box() != Rect::at({}))) {
                part->text = text_of(value);
                part->entity.origin.text = text;
                add_part(std::move(part), kind);
            }
        }
    }

    /// Returns how many tokens are dealt with. The others may hold further calls.
    std::size_t take_call(Tokens scope, std::size_t index, bool always_runs) {
        const Tokens call = call_at(scope, index);
        const std::string kind(call[2].text);
        const std::string_view before = text_at(scope, index - 1);
        const bool stands_alone = (before.empty() || scope[index - 1].kind != Token::Kind::sign ||
                                   has_word(") ] } ;", before)) &&
                                  !has_word("return and or not in if while until elseif", before) &&
                                  (index + call.size() == scope.size() ||
                                   scope[index + call.size()].kind == Token::Kind::word ||
                                   scope[index + call.size()].text == ";");
        const std::size_t known = script_.statements.size();
        const Table table(call);
        std::optional<Statement> statement;
        if (call[0].text != "des") {
            bool is_computed = false;
            statement = selection_in(call, kind == "set" ? "place" : "selection", is_computed);
            if (is_computed) {
                script_.computed.push_back(text_of(call));
            } else if (statement) {
                statement->entity.name = kind == "set" ? call[0].text : call[2].text;
            }
        } else if (!has_word("room map", kind)) {
            const bool has_table = !table.items().empty() && numbers_among(table.items()).empty();
            statement = has_table ? table_call(table, kind) : plain_call(arguments_of(call), kind);
            take_second_places(table, kind, text_of(call));
            if (statement) {
                statement->has_table = has_table;
                take_name(*statement);
            }
        }
        if (always_runs && stands_alone && (statement || call[0].text == "des")) {
            script_.anchors.push_back({statement ? statement->entity.kind : kind,
                                       statement ? statement->entity.name : "", text_of(call)});
        }
        if (!statement) {
            // In the `contents` of a room, a region or a box, coordinates count from that.
            return call[0].text == "des" && std::ranges::count(call, "function", &Token::text) > 0
                       ? call.size()
                       : 0;
        }
        statement->entity.origin.text = statement->text = text_of(call);
        statement->entity.origin.is_needed = !stands_alone || script_.statements.size() > known;
        script_.statements.push_back(std::move(*statement));
        return call.size();
    }

    LevelScript script_;
    std::map<std::string_view, Tokens> definitions_;
    std::set<const Token*> lists_;  ///< Those whose places have been taken.
};

}  // namespace

std::vector<LuaMapCall> lua_map_calls(Tokens file) {
    std::vector<LuaMapCall> maps;
    for (std::size_t index = 0; index < file.size(); ++index) {
        const Tokens call = call_at(file, index);
        if (call.empty() || call[0].text != "des" || !has_word("map reset_level", call[2].text)) {
            continue;
        }
        for (LuaMapCall& earlier : std::span(maps).last(std::min<std::size_t>(maps.size(), 1))) {
            earlier.scope = earlier.scope.first(std::min<std::size_t>(
                earlier.scope.size(),
                std::max<std::ptrdiff_t>(call.data() - earlier.scope.data(), 0)));
        }
        LuaMapCall map{call, file.subspan(index + call.size()),
                       maps.empty() ? file.first(index) : Tokens(), text_of(call)};
        if (const Tokens contents = Table(call)["contents"]; !contents.empty()) {
            const bool is_function = contents[0].text == "function" &&
                                     contents[0].length == contents.size() &&
                                     contents.size() > group_at(contents, 1).size() + 1;
            const Tokens head = contents.first(is_function ? 1 + group_at(contents, 1).size() : 0);
            map.scope =
                contents.subspan(head.size(), is_function ? contents.size() - head.size() - 1 : 0);
            map.opening = is_function ? text_of(head) : "";
        }
        const std::vector<Tokens> arguments = arguments_of(call);
        const Tokens rows =
            arguments.size() == 1 && arguments[0].size() == 1 ? arguments[0] : Table(call)["map"];
        map.variable = rows.size() == 1 && rows[0].kind == Token::Kind::word ? rows[0].text : "";
        maps.push_back(map);
    }
    return maps;
}

std::optional<std::string> name_around(Tokens file, std::string_view part) {
    std::optional<std::string> name;
    for (std::size_t index = 0; index < file.size() && file[index].text.data() < part.data();) {
        const Tokens group = group_at(file, index);
        const bool encloses = group.back().text.data() > part.data();
        for (const Tokens item : encloses ? items_in(group, "{") : std::vector<Tokens>()) {
            name = Table::key_of(item) == "name" ? string_in(item.subspan(2)) : name;
        }
        index += encloses ? 1 : group.size();
    }
    return name;
}

LevelScript read_lua_script(const LuaMapCall& map) {
    return LuaReader().read(map);
}

}  // namespace glyphmap
