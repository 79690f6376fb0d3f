// A vault's text with all that follows from it, whatever its map is.
#pragma once

#include "glyphmap/document/host.hpp"
#include "glyphmap/tools/check/game_rules.hpp"
#include "hosts/crawl/vault_program.hpp"

#include <map>

namespace glyphmap {

/// What a statement puts on a glyph.
struct VaultDefinition {
    enum class Kind { monster, item, feature };

    Kind kind = Kind::monster;
    std::string name;
    bool is_keyed = false;  ///< It takes the place of what the glyph usually is.
    const VaultStatement* statement = nullptr;
};

/// It points into itself, and so stays where it is.
class Vault {
public:
    explicit Vault(VaultText own);
    Vault(const Vault&) = delete;
    Vault& operator=(const Vault&) = delete;
    ~Vault() = default;

    /// What a glyph may be in the end. `visit` hears of each step that it is subject to on the way.
    std::u32string outcomes(char32_t glyph,
                            const std::function<void(const VaultStep&)>& visit = {}) const;

    VaultText text;
    std::vector<VaultStep> program;
    std::multimap<char32_t, VaultDefinition> definitions;
};

/// What the glyphs are once the rules have run, and with `as_drawn` what they may become before
/// that.
std::shared_ptr<const Legend> vault_legend(const Vault& vault, const Legend& usual, bool as_drawn);

/// The glyphs of a map that rely on each line, by its number.
std::map<int, std::u32string> glyphs_by_line(const Vault& vault, const Level& level);

/// What the game would refuse in the text alone, which is all that a vault without a map has.
std::vector<Diagnostic> text_faults(const Vault& vault);

/// What it would refuse or miss in the vault with this map.
void check_vault(const Vault& vault, const Map& map, const std::string& file, Findings& findings);

}  // namespace glyphmap
