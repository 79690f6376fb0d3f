#include "hosts/crawl/vault_text.hpp"

#include "glyphmap/base/text.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <map>
#include <span>

namespace glyphmap {
namespace {

constexpr std::string_view list_keywords =
    "SUBST NSUBST SHUFFLE COLOUR TILE FTILE RTILE FHEIGHT MONS ITEM";
constexpr std::string_view plain_keywords =
    "NAME default-depth DESC DEPTH ORIENT PLACE WELCOME CHANCE WEIGHT ORDER TAGS LFLOORCOL "
    "LROCKCOL "
    "LFLOORTILE LROCKTILE MARKER CLEAR KFEAT KITEM KMONS KMASK KPROP SUBVAULT";

/// The words of some Lua, without its strings and its comment.
std::vector<std::string_view> lua_words(std::string_view code) {
    std::vector<std::string_view> words;
    const auto is_letter = [](char each) {
        return std::isalnum(static_cast<unsigned char>(each)) != 0 || each == '_';
    };
    while (!code.empty() && !code.starts_with("--")) {
        std::size_t length = std::ranges::find_if_not(code, is_letter) - code.begin();
        if (length > 0) {
            words.push_back(code.substr(0, length));
        } else if (code[0] == '"' || code[0] == '\'') {
            length = std::min(code.find(code[0], 1), code.size() - 1) + 1;
        }
        code.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return words;
}

VaultStatement::Kind kind_of_lua(std::span<const std::string_view> words) {
    using enum VaultStatement::Kind;
    const auto depth =
        std::ranges::count_if(
            words, [](std::string_view word) { return has_word("if do function", word); }) -
        std::ranges::count(words, "end");
    if (depth != 0) {
        return depth > 0 ? opens : closes;
    }
    return words[0] == "elseif" ? alternative : (words[0] == "else" ? otherwise : lua);
}

class VaultLexer {
public:
    explicit VaultLexer(std::string_view file) : rest_(without_bom(file)) {
        if (rest_.size() < file.size()) {
            complain(1, "the game cannot read the byte order mark (BOM) that the file begins with");
        }
    }

    std::vector<VaultText> vaults() && {
        while (!rest_.empty()) {
            const std::string_view line = next_line();
            const std::string_view text = trimmed(line);
            if (text == "MAP") {
                take_map(line);
            } else if (text.starts_with(':')) {
                take_lua(text.substr(1));
            } else if (const std::size_t brace = text.find("{{");
                       brace != std::string_view::npos &&
                       (brace == 0 || has_word("lua prelude validate veto epilogue",
                                               trimmed(text.substr(0, brace))))) {
                take_lua_block(text, brace);
            } else if (!text.empty() && !text.starts_with('#')) {
                take_statement(text);
            }
        }
        return std::move(vaults_);
    }

private:
    std::string_view next_line() {
        ++line_;
        return take_line(rest_);
    }

    void complain(int line, std::string text) {
        constexpr std::size_t most = 100;
        if (vaults_.back().errors.size() < most) {
            vaults_.back().errors.push_back({{.line = line}, std::move(text)});
        }
    }

    void take_map(std::string_view line) {
        VaultText& vault = vaults_.back();
        if (vault.name.empty() || !vault.maps.empty()) {
            complain(line_, "this map has no NAME: line of its own");
        }
        if (!line.starts_with("MAP")) {
            complain(line_, "MAP must stand at the start of its line");
        }
        while (!rest_.empty() && !trimmed(next_line()).starts_with("ENDMAP")) {
        }
        vault.maps.emplace_back(line.data(), line_);
    }

    void take_lua(std::string_view code) {
        if (const std::vector<std::string_view> words = lua_words(code); !words.empty()) {
            vaults_.back().statements.push_back(
                {kind_of_lua(words), "", std::string(trimmed(code)), line_, line_});
        }
    }

    /// Only the main block and the prelude change what a vault is.
    void take_lua_block(std::string_view first, std::size_t brace) {
        const int start = line_;
        std::string_view last = first.substr(brace + 2);
        while (!last.ends_with("}}") && !rest_.empty()) {
            last = trimmed(next_line());
        }
        if (!last.ends_with("}}")) {
            complain(start, "this {{ is never closed");
        }
        if (brace == 0 && start == line_ && last.ends_with("}}")) {
            take_lua(last.substr(0, last.size() - 2));
        } else if (brace == 0 || has_word("lua prelude", trimmed(first.substr(0, brace)))) {
            vaults_.back().statements.push_back(
                {VaultStatement::Kind::lua, "", "{{", start, line_});
        }
    }

    void take_statement(std::string_view text) {
        const std::size_t colon = std::min(text.find(':'), text.size());
        VaultStatement statement{.keyword = std::string(text.substr(0, colon)), .line = line_};
        for (std::string_view part = trimmed(text.substr(std::min(colon + 1, text.size())));;
             part = trimmed(next_line())) {
            const bool goes_on = part.ends_with('\\') && !rest_.empty();
            statement.argument += part.substr(0, part.size() - (goes_on ? 1 : 0));
            // The game passes over line ends among numbers.
            const bool wants_number =
                !rest_.empty() && has_word("WEIGHT CHANCE", statement.keyword) &&
                (part.ends_with(',') || (part.empty() && statement.keyword == "WEIGHT"));
            if (std::string_view ahead = rest_;
                (goes_on || wants_number) && trimmed(take_line(ahead)) == "MAP") {
                complain(line_, "this line is to go on in the next, which is MAP");
                break;
            }
            if (!goes_on && !wants_number) {
                break;
            }
        }
        statement.last_line = line_;
        if (colon == text.size() || !(has_word(plain_keywords, statement.keyword) ||
                                      has_word(list_keywords, statement.keyword))) {
            complain(statement.line, unknown(text, colon));
        } else if (statement.keyword == "NAME") {
            begin_vault(statement);
        } else if (statement.keyword == "default-depth") {
            has_default_depth_ = !statement.argument.empty();
            vaults_.emplace_back();
        } else if (vaults_.back().name.empty()) {
            complain(statement.line,
                     fmt::format("{}: belongs to no vault; a NAME: line must come before it",
                                 statement.keyword));
        } else {
            vaults_.back().statements.push_back(std::move(statement));
        }
    }

    static std::string unknown(std::string_view text, std::size_t colon) {
        std::vector<std::string> keywords;
        for (const std::string_view list : {plain_keywords, list_keywords}) {
            std::ranges::transform(split(list, ' '), std::back_inserter(keywords),
                                   [](std::string_view word) { return std::string(word); });
        }
        const std::string_view word = text.substr(0, std::min(colon, text.find(' ')));
        return word.size() > 20 || word.empty()
                   ? "the game cannot read this line; a comment begins with #"
               : has_word(plain_keywords, word) || has_word(list_keywords, word)
                   ? fmt::format("a colon must follow {} at once", word)
                   : fmt::format("the game has no keyword {}; {}", word,
                                 suggestion(upper_case(word), keywords, "a comment begins with #"));
    }

    void begin_vault(const VaultStatement& statement) {
        vaults_.push_back({statement.argument, statement.line, has_default_depth_});
        if (statement.argument.empty()) {
            complain(statement.line, "this NAME: is empty");
        } else if (const auto [first, is_new] =
                       names_.try_emplace(statement.argument, statement.line);
                   !is_new) {
            complain(statement.line, fmt::format("the name {} is taken already, on line {}",
                                                 statement.argument, first->second));
        }
    }

    std::string_view rest_;
    int line_ = 0;
    bool has_default_depth_ = false;
    std::map<std::string, int> names_;
    std::vector<VaultText> vaults_{VaultText{}};
};

}  // namespace

bool VaultText::has_lua() const {
    return std::ranges::any_of(statements, [](const VaultStatement& each) {
        return each.kind != VaultStatement::Kind::keyword;
    });
}

bool VaultText::has(std::string_view keyword) const {
    return std::ranges::any_of(statements, [&](const VaultStatement& each) {
        return each.keyword == keyword && !each.argument.empty();
    });
}

std::vector<VaultText> vault_texts(std::string_view file) {
    return VaultLexer(file).vaults();
}

std::vector<std::string> rules_in(const VaultStatement& statement) {
    std::vector<std::string> rules;
    for (const std::string_view rule : has_word(list_keywords, statement.keyword)
                                           ? split(statement.argument, ',')
                                           : std::vector<std::string_view>{statement.argument}) {
        rules.emplace_back(trimmed(rule));
    }
    return rules;
}

}  // namespace glyphmap
