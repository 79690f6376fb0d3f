#include "hosts/nethack/lua_leftovers.hpp"

#include "glyphmap/base/text.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {
namespace {

/// Whether the numbers in the brackets at `index` are no cells of the map: they are dice, count
/// from a room or from the whole level, or are the usual way to exclude nothing.
bool has_other_numbers(Tokens scope, std::size_t index) {
    const std::string_view name = text_at(scope, index - 1);
    const Tokens group = group_at(scope, index);
    const auto has = [&](std::string_view word) {
        return std::ranges::count(group, word, &Token::text) > 0;
    };
    const bool is_of_des = text_at(scope, index - 3) == "des";
    return has_word("random rn2 d min max rndcoord", name) ||
           (is_of_des && (has_word("room map corridor level_init", name) || has("region_islev") ||
                          has("exclude_islev") || (name == "region" && has("function")))) ||
           (text_at(scope, index - 2) == "exclude" &&
            std::ranges::count(group, "0", &Token::text) == 4);
}

}  // namespace

std::vector<std::string_view> leftover_positions(Tokens scope,
                                                 std::span<const Statement> statements) {
    std::set<const char*> taken;
    for (const Statement& statement : statements) {
        for (const std::string_view number : statement.numbers) {
            taken.insert(number.data());
        }
    }
    const auto is_left = [&](std::size_t index) {
        return index < scope.size() && scope[index].kind == Token::Kind::number &&
               !taken.contains(scope[index].text.data());
    };
    std::vector<std::string_view> found;
    for (std::size_t index = 0; index < scope.size(); ++index) {
        const bool opens = has_word("( {", scope[index].text);
        if (opens && has_other_numbers(scope, index)) {
            index += scope[index].length - 1;
            continue;
        }
        const std::string_view key =
            text_at(scope, index - (text_at(scope, index - 1) == "]" ? 2 : 1));
        const bool is_field = scope[index].text == "=" && has_word(R"(x "x" 'x' x1 x2)", key) &&
                              !has_word("for local", text_at(scope, index - 2));
        const bool follows_name =
            scope[index].text == "," && index > 0 && scope[index - 1].kind == Token::Kind::string;
        const bool is_pair =
            (opens || follows_name) && text_at(scope, index + 2) == "," && is_left(index + 3);
        if ((is_field || is_pair) && is_left(index + 1)) {
            found.push_back(scope[index + 1].text);
        }
    }
    return found;
}

}  // namespace glyphmap
