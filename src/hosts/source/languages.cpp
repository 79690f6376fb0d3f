#include "glyphmap/hosts/source/languages.hpp"

#include "glyphmap/base/text.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {
namespace {

using Family = Language::Family;

using Quotes = Language::Quotes;

constexpr std::string_view four_digits = "\\u{:04x}";
constexpr std::string_view braced = "\\u{{{:x}}}";
constexpr std::string_view two_digits = "\\x{:02x}";

constexpr Language json_language{Family::javascript,
                                 "//",
                                 false,
                                 four_digits,
                                 four_digits,
                                 Quotes::none,
                                 false,
                                 false,
                                 false,
                                 0,
                                 false,
                                 true};

constexpr auto languages = std::to_array<std::pair<std::string_view, Language>>({
    {".js .mjs .cjs .jsx .ts .mts .tsx .as .qml .json5 .jsonc",
     {Family::javascript, "//", false, "\\x{:02x}"}},
    {".c .h .cc .cpp .cxx .hh .hpp .hxx .inc .ino .cu .mm .glsl .d", {Family::c}},
    {".rs", {Family::rust, "//", true, "\\x{:02x}", "\\u{{{:x}}}"}},
    {".py .pyw", {Family::python, "#", false}},
    {".gd", {Family::gdscript, "#", false, "\\u{:04x}"}},
    {".lua", {Family::lua, "--", false, "\\{:03}", "\\u{{{:x}}}"}},
    {".go", {Family::go}},
    {".java .pde", {Family::java}},
    {".cs", {Family::csharp, "//", true, "\\u{:04x}"}},
    {".kt .kts",
     {.family = Family::other,
      .ascii_escape = four_digits,
      .triple_quotes = Quotes::raw,
      .sigil = '$'}},
    {".scala .sc .fs .fsx",
     {.family = Family::other, .ascii_escape = four_digits, .triple_quotes = Quotes::raw}},
    {".swift",
     {.family = Family::other,
      .ascii_escape = braced,
      .unicode_escape = braced,
      .triple_quotes = Quotes::escaped,
      .strips_to_closer = true}},
    {".dart .groovy",
     {.family = Family::other,
      .has_character_literals = false,
      .ascii_escape = four_digits,
      .triple_quotes = Quotes::escaped,
      .sigil = '$'}},
    {".hx .gml .wren .css .scss .less .gradle .vala .hlsl .gdshader",
     {.family = Family::other, .has_character_literals = false, .ascii_escape = two_digits}},
    {".zig .odin .v",
     {.family = Family::other,
      .ascii_escape = two_digits,
      .unicode_escape = braced,
      .has_bare_rows = true}},
    {".php",
     {.family = Family::other,
      .has_character_literals = false,
      .ascii_escape = two_digits,
      .unicode_escape = braced,
      .has_raw_single_quotes = true,
      .has_heredocs = true,
      .sigil = '$'}},
    {".rb .cr",
     {.family = Family::other,
      .line_comment = "#",
      .has_character_literals = false,
      .ascii_escape = two_digits,
      .has_raw_single_quotes = true,
      .has_heredocs = true,
      .sigil = '#',
      .has_bare_rows = true}},
    {".pl .pm .sh .bash",
     {.family = Family::other,
      .line_comment = "#",
      .has_character_literals = false,
      .ascii_escape = two_digits,
      .has_raw_single_quotes = true,
      .has_heredocs = true,
      .sigil = '$'}},
    {".ex .exs .coffee",
     {.family = Family::other,
      .line_comment = "#",
      .has_character_literals = false,
      .ascii_escape = two_digits,
      .triple_quotes = Quotes::escaped,
      .strips_to_closer = true,
      .sigil = '#'}},
    {".jl",
     {.family = Family::other,
      .line_comment = "#",
      .ascii_escape = two_digits,
      .triple_quotes = Quotes::escaped,
      .strips_to_closer = true,
      .sigil = '$'}},
    {".nim",
     {.family = Family::other,
      .line_comment = "#",
      .ascii_escape = two_digits,
      .triple_quotes = Quotes::raw}},
    {".hs .elm .purs",
     {.family = Family::other,
      .line_comment = "--",
      .ascii_escape = "\\{}\\&",
      .unicode_escape = braced,
      .triple_quotes = Quotes::escaped,
      .has_bare_rows = true}},
    {".clj .cljs .cljc .lisp .scm .rkt .el .fnl .asm",
     {.family = Family::other, .line_comment = ";", .ascii_escape = four_digits}},
    {".ml .pas .bas .vb .sql .erl .f90 .ps1 .tcl .r .st",
     {.family = Family::other, .has_character_literals = false, .has_raw_single_quotes = true}},
    {".toml",
     {.family = Family::other,
      .line_comment = "#",
      .has_character_literals = false,
      .ascii_escape = four_digits,
      .triple_quotes = Quotes::escaped,
      .has_raw_single_quotes = true}},
    {".yaml .yml",
     {.family = Family::other,
      .line_comment = " # ",
      .has_character_literals = false,
      .ascii_escape = two_digits,
      .has_raw_single_quotes = true,
      .has_bare_rows = true}},
    {".html .htm .vue .svelte .razor .cshtml .erb",
     {.family = Family::javascript,
      .has_character_literals = false,
      .ascii_escape = two_digits,
      .has_bare_rows = true}},
});

}  // namespace

std::string_view source_extensions() {
    static const std::string all = [] {
        std::string list;
        for (const auto& [extensions, language] : languages) {
            list.append(list.empty() ? "" : " ").append(extensions);
        }
        return list;
    }();
    return all;
}

const Language& language_of(std::string_view extension) {
    const auto* const found = std::ranges::find_if(
        languages, [&](const auto& each) { return has_word(each.first, extension); });
    if (extension == ".json") {
        return json_language;
    }
    return (found != languages.end() ? *found : languages[0]).second;
}

}  // namespace glyphmap
