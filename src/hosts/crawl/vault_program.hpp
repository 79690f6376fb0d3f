// What a vault's statements do to its glyphs: `SUBST`, `NSUBST`, `SHUFFLE`, `CLEAR` and `COLOUR`.
#pragma once

#include "glyphmap/level/level.hpp"
#include "hosts/crawl/vault_text.hpp"

#include <variant>

namespace glyphmap {

/// `ab = ...` draws for each cell, and `ab : ...` once for all.
struct KeyedRule {
    std::u32string glyphs;
    bool is_fixed = false;
    std::string value;
};

/// Throws an `Error` that says what the game would miss.
KeyedRule keyed_rule(std::string_view text);

template <typename Value>
struct Weighted {
    Value value;
    int weight = 10;
};

struct Substitution {
    struct Share {
        int count = -1;  ///< Below 0 for all that are left.
        bool is_fixed = false;
        std::vector<Weighted<char32_t>> choices;
    };

    std::u32string glyphs;
    std::vector<Share> shares;
};

struct Shuffle {
    std::vector<std::u32string> blocks;  ///< All of one length.
};

struct Colouring {
    std::u32string glyphs;
    bool is_fixed = false;
    std::vector<Weighted<std::optional<Color>>> choices;
};

struct VaultStep {
    std::variant<Substitution, Shuffle, Colouring, VaultStatement::Kind> action;
    const VaultStatement* statement = nullptr;
};

/// The steps point into the text. A rule that the game would refuse is added to the text's errors.
std::vector<VaultStep> vault_program(VaultText& text);

/// What some glyphs may be after a step. A space stands for a cell that is cleared.
std::u32string outcomes_of(const VaultStep& step, std::u32string_view glyphs);

/// One outcome. Of Lua's branches one is taken at random, since their conditions are not run.
Grid rolled(std::span<const VaultStep> program, const Level& level, std::uint32_t seed);

}  // namespace glyphmap
