// A statement of a level that places something, as both of NetHack's languages have them.
#pragma once

#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/level/entity.hpp"
#include "hosts/nethack/tokens.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

struct Statement {
    struct Field {
        std::string key;  ///< Empty for a part of the place.
        std::string_view value;
        std::string_view whole;  ///< With its key, in a table.
    };

    Entity entity;
    std::string_view text;
    std::vector<std::string_view> numbers;  ///< The x and y of each spot in turn.
    std::vector<Field> fields;
    std::string name_key;
    bool has_table = false;

    /// None if a number is negative, which leaves the place to chance. One pair of numbers is a
    /// cell, and two are a box unless `is_line`.
    static std::optional<Statement> at(std::vector<std::string_view> numbers, std::string kind,
                                       std::string_view text, bool is_line = false);
};

/// What follows one map.
struct LevelScript {
    /// A statement that always runs, so that a new one can follow it.
    struct Anchor {
        std::string kind;
        std::string name;
        std::string_view text;
    };

    std::vector<Statement> statements;
    std::vector<std::string_view> computed;
    std::vector<Anchor> anchors;
};

/// What differs between the two languages.
struct LevelLanguage {
    LevelSyntax syntax;
    /// Statements by themselves, as a copy or a new one is before it has its place in a file.
    LevelScript (*read)(Tokens tokens);
    /// A new statement of the entity's kind at 0,0.
    std::string (*fresh)(const Entity& entity);
    /// Gives a statement the name and the properties of `after`, as far as it can have them.
    void (*restate)(Splicer& splicer, const Statement& statement, const Entity& after);
    /// The statement in a form that has room for those, if it has none as it is.
    std::optional<std::string> (*widened)(const Statement& statement, const Entity& after);
};

}  // namespace glyphmap
