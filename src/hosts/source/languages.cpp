#include "glyphmap/hosts/source/languages.hpp"

#include "glyphmap/base/text.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {
namespace {

using enum Language::Family;
using enum Language::Quotes;

constexpr std::string_view octal = "\\{:03o}";
constexpr std::string_view two_digits = "\\x{:02x}";
constexpr std::string_view four_digits = "\\u{:04x}";
constexpr std::string_view braced = "\\u{{{:x}}}";

constexpr Language json_language{
    .family = javascript, .single_quotes = escaped, .ascii_escape = four_digits, .is_json = true};

// clang-format off
constexpr auto languages = std::to_array<std::pair<std::string_view, Language>>({
    {".js .mjs .cjs .jsx .ts .mts .tsx .as .qml .json5 .jsonc", {javascript, "//", escaped}},
    {".c .h .cc .cpp .cxx .hh .hpp .hxx .inc .inl .ino .cu .mm .glsl .d", {c, "//", none, octal}},
    {".rs", {rust, "//", none, two_digits, braced}},
    {".py .pyw", {python, "#", escaped, octal}},
    {".gd", {gdscript, "#", escaped, four_digits}},
    {".lua .luau", {lua, "--", escaped, "\\{:03}", braced, true}},
    {".go", {go, "//", none, octal}},
    {".java .pde", {java, "//", none, octal}},
    {".cs", {csharp, "//", none, four_digits}},
    {".html .htm .vue .svelte .razor .cshtml .erb .ejs .jsp .aspx",
     {.family = javascript, .single_quotes = escaped, .has_bare_rows = true}},

    {".kt .kts", {.ascii_escape = four_digits, .triple_quotes = raw, .sigil = '$', .escaped_marks = "$"}},
    {".scala .sc .fs .fsx", {.ascii_escape = four_digits, .triple_quotes = raw}},
    {".swift", {.ascii_escape = braced, .unicode_escape = braced, .triple_quotes = escaped, .strips_to_closer = true}},
    {".dart .groovy .gradle",
     {.single_quotes = escaped, .ascii_escape = four_digits, .triple_quotes = escaped, .sigil = '$',
      .escaped_marks = "$"}},
    {".m", {.ascii_escape = octal}},
    {".ron", {.unicode_escape = braced}},
    {".hx", {.single_quotes = escaped, .refused_in_single_quotes = "$"}},
    {".wren", {.triple_quotes = raw, .escaped_marks = "%"}},
    {".gml .vala .hlsl .gdshader .css .scss .less", {.single_quotes = escaped, .unicode_escape = ""}},
    {".zig .odin", {.unicode_escape = braced, .has_bare_rows = true}},
    {".v", {.single_quotes = escaped, .sigil = '$', .escaped_marks = "$"}},
    {".php", {.single_quotes = plain, .unicode_escape = braced, .has_heredocs = true, .sigil = '$', .escaped_marks = "$"}},
    {".rb .cr", {.line_comment = "#", .single_quotes = plain, .has_heredocs = true, .sigil = '#', .has_bare_rows = true}},
    {".pl .pm",
     {.line_comment = "#", .single_quotes = plain, .unicode_escape = "", .has_heredocs = true, .sigil = '$',
      .escaped_marks = "$@"}},
    {".sh .bash",
     {.line_comment = "#", .single_quotes = raw, .double_quotes = plain, .has_heredocs = true, .sigil = '$',
      .escaped_marks = "$`"}},
    {".ex .exs .coffee",
     {.line_comment = "#", .single_quotes = escaped, .triple_quotes = escaped, .strips_to_closer = true, .sigil = '#',
      .has_bare_rows = true}},
    {".jl", {.line_comment = "#", .triple_quotes = escaped, .strips_to_closer = true, .sigil = '$', .escaped_marks = "$"}},
    {".nim", {.line_comment = "#", .has_decimal_escapes = true, .triple_quotes = raw}},
    {".hs",
     {.line_comment = "--", .ascii_escape = "\\{}\\&", .unicode_escape = "", .has_decimal_escapes = true,
      .has_string_gaps = true, .has_bare_rows = true}},
    {".elm", {.line_comment = "--", .ascii_escape = "\\u{{{:04x}}}", .unicode_escape = "", .triple_quotes = escaped}},
    {".purs", {.line_comment = "--", .ascii_escape = "\\x{:06x}", .unicode_escape = "", .triple_quotes = raw}},
    {".clj .cljs .cljc .scm .rkt .el .fnl .edn", {.line_comment = ";", .ascii_escape = four_digits, .unicode_escape = ""}},
    {".lisp", {.line_comment = ";", .double_quotes = plain}},
    {".asm .s .z80", {.line_comment = ";", .single_quotes = raw, .double_quotes = raw}},
    {".ml", {.unicode_escape = braced, .has_decimal_escapes = true}},
    {".erl", {.line_comment = "%", .unicode_escape = ""}},
    {".r", {.line_comment = "#", .single_quotes = escaped}},
    {".tcl", {.line_comment = "#", .ascii_escape = four_digits, .sigil = '$', .escaped_marks = "$["}},
    {".pas .sql .f90 .st", {.single_quotes = doubled, .double_quotes = doubled}},
    {".bas .vb", {.line_comment = "'", .double_quotes = doubled}},
    {".ps1", {.line_comment = "#", .single_quotes = doubled, .double_quotes = doubled, .refused_in_double_quotes = "$`"}},
    {".toml", {.line_comment = "#", .single_quotes = raw, .ascii_escape = four_digits, .triple_quotes = escaped}},
    {".yaml .yml", {.line_comment = " # ", .single_quotes = doubled, .has_bare_rows = true}},
});
// clang-format on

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
