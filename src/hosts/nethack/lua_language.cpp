#include "glyphmap/base/text.hpp"
#include "hosts/nethack/kinds.hpp"
#include "hosts/nethack/languages.hpp"
#include "hosts/nethack/lua_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

/// A monster's or an object's name of one letter is its class.
std::string lua_name_key(const Entity& entity) {
    const std::vector<std::string_view> keys = split(nethack_kind(entity.kind).name_keys, ' ');
    return std::string(
        keys.empty() || keys[0] == "-" ? "" : (entity.name.size() == 1 ? keys.back() : keys[0]));
}

std::string lua_value(const Property& property) {
    using enum Property::Type;
    return property.type == number || property.type == boolean || property.type == code
               ? property.value
               : quoted_for_lua(property.value);
}

/// By key, the new text of each field that changes, or none if it goes.
std::map<std::string, std::optional<std::string>> changed_fields(const Statement& statement,
                                                                 const Entity& after) {
    const Entity& before = statement.entity;
    std::map<std::string, std::optional<std::string>> changes;
    for (const Property& property : before.properties) {
        if (after.find(property.name) == nullptr) {
            changes[property.name].reset();
        }
    }
    if (before.name != after.name) {
        changes[statement.name_key].reset();
        if (!after.name.empty()) {
            changes[statement.has_table ? lua_name_key(after) : statement.name_key] =
                quoted_for_lua(after.name);
        }
    }
    for (const Property& property : after.properties) {
        const std::vector<Token> key = tokens_of(property.name, LevelSyntax::lua);
        const bool is_plain_key = key.size() == 1 && key[0].kind == Token::Kind::word &&
                                  !contains(property.name, "$") &&
                                  !has_word(
                                      "and break do else elseif end false for function goto if in "
                                      "local nil not or repeat return then true until while",
                                      property.name);
        if (const Property* old = before.find(property.name);
            is_plain_key && (old == nullptr || *old != property)) {
            changes[property.name] = lua_value(property);
        }
    }
    changes.erase("");
    return changes;
}

void restate_lua(Splicer& splicer, const Statement& statement, const Entity& after) {
    auto changes = changed_fields(statement, after);
    const std::vector<Statement::Field>& fields = statement.fields;
    bool has_kept_one = false;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const auto change = changes.extract(fields[index].key);
        if (!change || change.mapped()) {
            splicer.replace(fields[index].value,
                            change ? *change.mapped() : std::string(fields[index].value));
            has_kept_one = true;
        } else if (statement.has_table) {
            // It takes a comma with it. Its place is a field too, so one always stays.
            const std::string_view whole = fields[index].whole;
            splicer.replace(has_kept_one
                                ? view_between(fields[index - 1].whole, whole.substr(whole.size()))
                                : view_between(whole.substr(0, 0), fields[index + 1].whole),
                            "");
        }
    }
    for (const auto& [key, value] : changes) {
        if (value && statement.has_table) {
            splicer.insert_after(fields.back().whole, fmt::format(", {} = {}", key, *value));
        }
    }
}

/// Only a table has room for any field.
std::optional<std::string> widened_lua(const Statement& statement, const Entity& after) {
    const Entity& before = statement.entity;
    const bool fits = before.name.empty() == after.name.empty() &&
                      std::ranges::is_permutation(before.properties, after.properties, {},
                                                  &Property::name, &Property::name);
    if (fits || statement.has_table || before.shape != Entity::Shape::point ||
        !statement.text.starts_with("des.")) {
        return std::nullopt;
    }
    std::vector<std::string> fields;
    for (const Statement::Field& field : statement.fields) {
        const bool is_name = field.key == statement.name_key;
        // Only running the level would tell whether a computed name is that of a class.
        if (is_name && field.key == "id" && field.value == before.name) {
            return std::nullopt;
        }
        fields.push_back(
            fmt::format("{} = {}", is_name ? lua_name_key(before) : field.key, field.value));
    }
    fields.push_back(fmt::format("x = {}, y = {}", statement.numbers[0], statement.numbers[1]));
    return fmt::format("des.{}({{ {} }})", before.kind, joined(fields, ", "));
}

std::string fresh_lua(const Entity& entity) {
    const NetHackKind& kind = nethack_kind(entity.kind);
    const std::string name = quoted_for_lua(entity.name);
    if (kind.place == NetHackKind::Place::selection) {
        return fmt::format("des.{}(selection.{}(0,0,0,0){})", kind.name,
                           entity.has_points() ? "line" : "area",
                           kind.arguments == "@" ? "" : ", " + name);
    }
    if (kind.place == NetHackKind::Place::region) {
        return fmt::format("des.{}({{ region = {{0,0,0,0}}{} }})", kind.name,
                           kind.name == "region" ? ", lit = 1" : "");
    }
    const bool is_named_first = kind.arguments.ends_with(" @") && kind.name_keys != "-";
    return is_named_first && !entity.name.empty()
               ? fmt::format("des.{}({}, 0,0)", kind.name, name)
               : fmt::format("des.{}({{ x = 0, y = 0 }})", kind.name);
}

}  // namespace

const LevelLanguage& lua_language() {
    static constexpr LevelLanguage language{
        LevelSyntax::lua, [](Tokens tokens) { return read_lua_script({.scope = tokens}); },
        fresh_lua, restate_lua, widened_lua};
    return language;
}

}  // namespace glyphmap
