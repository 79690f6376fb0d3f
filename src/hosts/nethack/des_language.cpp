#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "hosts/nethack/kinds.hpp"
#include "hosts/nethack/languages.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace glyphmap {
namespace {

std::vector<std::string_view> tuple_in(Tokens tokens) {
    return numbers_among(items_in(tokens, "("));
}

/// The places among some tokens, as parts of their statement. Those of the level are left out.
std::vector<Statement> places_among(Tokens tokens, std::string_view text) {
    std::vector<Statement> places;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Tokens group = group_at(tokens, index);
        const std::string_view before = text_at(tokens, index - 1);
        std::vector<std::string_view> numbers =
            before == "levregion" ? std::vector<std::string_view>() : tuple_in(group);
        const bool is_line = has_word("line randline", before) && numbers.size() == 2;
        if (is_line) {
            index += group.size() + 1;
            std::ranges::copy(tuple_in(group_at(tokens, index)), std::back_inserter(numbers));
        }
        if (auto place = Statement::at(numbers, "selection", text, is_line)) {
            place->entity.origin.is_needed = true;
            places.push_back(std::move(*place));
        }
    }
    return places;
}

/// Which of a statement's arguments is its name, not counting its places.
std::optional<std::size_t> des_name_index(std::string_view kind) {
    const std::string_view line = nethack_kind(kind).des_line;
    const std::string_view before = line.substr(0, line.find('%'));
    return before == line ? std::nullopt
                          : std::optional<std::size_t>(std::ranges::count(before, ',') -
                                                       std::ranges::count(before, '@'));
}

std::string des_name(Tokens argument) {
    const std::vector<Tokens> pair = items_in(argument, "(");
    return string_in(pair.size() == 2 ? pair[1] : argument)
        .value_or(std::string(text_of(argument)));
}

/// A word is a flag, and `key:value` a field. What is neither is only in the source line.
void take_arguments(Statement& statement, Tokens arguments) {
    Entity& entity = statement.entity;
    std::size_t index = 0;
    for (const Tokens argument : split_at_commas(arguments)) {
        if (argument[0].text == "levregion" || !places_among(argument, "").empty()) {
            continue;
        }
        if (index++ == des_name_index(entity.kind)) {
            statement.fields = {{"name", text_of(argument)}};
            const bool is_any =
                text_of(argument) == "random" && has_word("monster object", entity.kind);
            entity.name = is_any ? "" : des_name(argument);
        } else if (argument.size() == 1 && argument[0].kind == Token::Kind::word) {
            put_property(entity, {std::string(argument[0].text), Property::Type::boolean, "true"});
        } else if (argument.size() > 2 && argument[1].text == ":") {
            put_property(entity, {std::string(argument[0].text), Property::Type::text,
                                  des_name(argument.subspan(2))});
        }
    }
}

class DesReader {
public:
    LevelScript read(Tokens above, Tokens below) && {
        take_lines(above, true);
        take_lines(below, false);
        for (Statement& statement : script_.statements) {
            statement.entity.look = nethack_look(statement.entity);
        }
        return std::move(script_);
    }

private:
    void take_lines(Tokens tokens, bool only_variables) {
        std::size_t nested_until = 0;
        for (std::size_t index = 0; index < tokens.size();) {
            const bool is_variable =
                tokens[index].text.starts_with('$') && text_at(tokens, index + 1) == "=";
            const std::string_view word = tokens[index].text;
            if (!is_variable &&
                (tokens[index].kind != Token::Kind::word || word != upper_case(word) ||
                 text_at(tokens, index + 1) != ":" || word == "DEFAULT")) {
                nested_until = std::max(nested_until, index + tokens[index].length);
                ++index;
                continue;
            }
            std::size_t end = index + 2;
            while (end < tokens.size() && tokens[end].text != "}" &&
                   (tokens[end].text != "\n" || tokens[end - 1].text == ",")) {
                end += group_at(tokens, end).size();
            }
            // A chance in front, as in `[50%]:`, is a part of the statement.
            const std::size_t first =
                text_at(tokens, index - 1) == ":" && text_at(tokens, index - 5) == "[" ? index - 5
                                                                                       : index;
            const Tokens whole = tokens.subspan(first, end - first);
            if (is_variable) {
                take_variable(tokens.subspan(index, end - index));
            } else if (!only_variables) {
                const bool begins_line = first == 0 || tokens[first - 1].text == "\n";
                take_statement(whole, index - first, begins_line,
                               begins_line && index >= nested_until);
            }
            index = end;
        }
    }

    void take_variable(Tokens tokens) {
        for (Statement& place : places_among(tokens, text_of(tokens))) {
            place.entity.kind = place.entity.shape == Entity::Shape::point ? "place" : "selection";
            place.entity.name = tokens[0].text;
            place.text = place.numbers[0];
            script_.statements.push_back(std::move(place));
        }
    }

    void take_statement(Tokens whole, std::size_t keyword, bool begins_line, bool always_runs) {
        const std::string kind =
            whole[keyword].text == "CONTAINER" ? "object" : lower_case(whole[keyword].text);
        // What is in braces counts from the room or the region, or is in a box.
        Tokens arguments = whole.subspan(keyword + 2);
        arguments =
            arguments.first(std::ranges::find(arguments, "{", &Token::text) - arguments.begin());
        if (always_runs) {
            script_.anchors.push_back({.kind = kind, .text = text_of(whole)});
        }
        std::vector<Statement> places = has_word("room subroom corridor", kind)
                                            ? std::vector<Statement>()
                                            : places_among(arguments, text_of(whole));
        const std::vector<Tokens> parts = split_at_commas(arguments);
        if (has_word("stair branch portal teleport_region", kind) && parts.size() > 1 &&
            tuple_in(parts[1]).size() == 4 && !places.empty()) {
            Entity& exclusion = places.back().entity;
            exclusion.name = kind;
            exclusion.kind = "exclude";
            // One of zeros is the usual way to have none.
            places.resize(places.size() - (exclusion.box() == Rect::at({}) ? 1 : 0));
        }
        if (!places.empty() && places[0].entity.kind != "exclude") {
            places[0].entity.kind = kind;
            places[0].entity.origin.is_needed = places.size() > 1 || !begins_line;
            take_arguments(places[0], arguments);
        }
        std::ranges::move(places, std::back_inserter(script_.statements));
    }

    LevelScript script_;
};

std::string spelt_des_name(const Entity& entity) {
    const auto symbol = nethack_symbol(entity.kind, entity.name);
    if (has_word("monster object trap", entity.kind) &&
        (entity.name.empty() || entity.name == "random")) {
        return "random";
    }
    if (!symbol) {
        return contains(nethack_kind(entity.kind).des_line, "\"")
                   ? fmt::format("\"{}\"", entity.name)
                   : entity.name;
    }

    return entity.name.size() == 1 ? fmt::format("'{}'", entity.name)
                                   : fmt::format("('{}',\"{}\")", to_utf8(*symbol), entity.name);
}

void restate_des(Splicer& splicer, const Statement& statement, const Entity& after) {
    if (statement.entity.name != after.name && !statement.fields.empty()) {
        splicer.replace(statement.fields[0].value, spelt_des_name(after));
    }
}

std::string fresh_des(const Entity& entity) {
    const NetHackKind& kind = nethack_kind(entity.kind);
    const std::string line = replaced(
        kind.des_line, "@", kind.place == NetHackKind::Place::cell ? "(0,0)" : "(0,0,0,0)");
    return replaced(replaced(line, "\"%\"", "%"), "%", spelt_des_name(entity));
}

}  // namespace

LevelScript read_des_script(Tokens above, Tokens below) {
    return DesReader().read(above, below);
}

const LevelLanguage& des_language() {
    static constexpr LevelLanguage language{
        LevelSyntax::des, [](Tokens tokens) { return read_des_script({}, tokens); }, fresh_des,
        restate_des, [](const Statement&, const Entity&) { return std::optional<std::string>(); }};
    return language;
}

}  // namespace glyphmap
