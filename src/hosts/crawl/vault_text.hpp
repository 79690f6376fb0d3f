// A .des file as Crawl's own parser divides it: vaults, each with its statements.
#pragma once

#include "glyphmap/base/diagnostic.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

struct VaultStatement {
    /// A line of Lua is `lua`, and also the branch that it opens, changes or closes, if any.
    enum class Kind { keyword, lua, opens, alternative, otherwise, closes };

    Kind kind = Kind::keyword;
    std::string keyword;  ///< Without its colon.
    std::string argument;
    int line = 0;
    int last_line = 0;  ///< A backslash continues it.
};

struct VaultText {
    std::string name;  ///< Empty for what comes before the file's first `NAME`.
    int line = 0;
    bool has_default_depth = false;
    /// Where each `MAP` line begins in the file, and the number of its `ENDMAP` line.
    std::vector<std::pair<const char*, int>> maps;
    std::vector<VaultStatement> statements;
    std::vector<Diagnostic> errors;  ///< Their places have only a line.

    bool has_lua() const;
    bool has(std::string_view keyword) const;
};

std::vector<VaultText> vault_texts(std::string_view file);

/// The rules in a statement. Some keywords take several, with commas between.
std::vector<std::string> rules_in(const VaultStatement& statement);

}  // namespace glyphmap
