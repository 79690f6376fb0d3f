#include "hosts/crawl/crawl_rules.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/tools/check/game_rules.hpp"
#include "hosts/host_block.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {
namespace {

/// A header line that names glyphs. Lua calls the same by its name in lower case.
struct Directive {
    std::string_view name;
    bool is_list = true;     ///< Commas part several rules.
    bool redefines = false;  ///< It changes what is there, and not only how that looks.
};

constexpr std::array directives{
    Directive{"subst", true, true},
    Directive{"nsubst", true, true},
    Directive{"shuffle", true, true},
    Directive{"clear", false, true},
    Directive{"subvault", true, true},
    Directive{"kfeat", false, true},
    Directive{"kmons", false, true},
    Directive{"kitem", false, true},
    Directive{"marker", false, true},
    Directive{"kmask", false},
    Directive{"kprop", false},
    Directive{"colour"},
    Directive{"tile"},
    Directive{"ftile"},
    Directive{"rtile"},
    Directive{"fheight"},
};

/// The glyphs on the left of a rule such as `ab = x.` or `a : b`. The first may be any glyph.
std::u32string glyphs_ruled(const Directive& directive, std::string_view rules) {
    std::u32string glyphs;
    const bool has_right_side = directive.name != "shuffle" && directive.name != "clear";
    for (std::string_view rest = trimmed(rules); !rest.empty();) {
        const std::size_t left = has_right_side ? rest.find_first_of("=:", 1) : rest.size();
        glyphs += to_glyphs(rest.substr(0, left));
        const std::size_t comma = directive.is_list ? rest.find(',', left) : std::string_view::npos;
        rest = comma == std::string_view::npos ? "" : trimmed(rest.substr(comma + 1));
    }
    std::erase(glyphs, U' ');
    return glyphs;
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

/// The directive in `SUBST: a = b` or `: subst("a = b")`, and its rules.
std::pair<const Directive*, std::string_view> directive_in(std::string_view line) {
    const std::size_t quote = std::min(line.find('"'), line.find('\''));
    const std::size_t colon = line.find(':');
    const std::string key = lower_case(line.substr(0, colon));
    const std::string_view call = trimmed(line.substr(0, std::min(line.find('('), quote)));
    for (const Directive& directive : directives) {
        if (colon != std::string_view::npos && key == directive.name) {
            return {&directive, line.substr(colon + 1)};
        }
        if (quote != std::string_view::npos && call.ends_with(directive.name)) {
            const std::string_view rest = line.substr(quote + 1);
            return {&directive, rest.substr(0, rest.find(line[quote]))};
        }
    }
    return {};
}

class CrawlRules : public GameRules {
public:
    /// Gives each note the glyphs that it is about.
    CrawlRules(std::string_view header, std::vector<HostNote>& notes)
        : runs_lua_(mentions(header, {"_G", "{{", " .. "})) {
        const Directive* continued = nullptr;
        for (HostNote& note : notes) {
            const auto [directive, rules] = continued != nullptr
                                                ? std::pair(continued, std::string_view(note.text))
                                                : directive_in(note.text);
            if (directive != nullptr && (continued == nullptr || directive->is_list)) {
                note.glyphs = glyphs_ruled(*directive, rules);
                // The game makes floor of a glyph that is only given a colour or a property.
                defined_ += note.glyphs;
                unsure_ += directive->redefines ? note.glyphs : U"";
            }
            // Floor that nobody can teleport into is sealed on purpose.
            if (!note.glyphs.empty() &&
                mentions(note.text, {"tele_into", "transp_", "transporter", "stair", "hatch",
                                     "enter_", "exit_"})) {
                excusing_ += note.glyphs;
            }
            is_sealed_ = is_sealed_ ||
                         (note.text.starts_with("TAGS:") && mentions(note.text, {"tele_into"}));
            continued = note.text.ends_with('\\') ? directive : nullptr;
        }
    }

    /// A vault is open wherever it meets the level, and has neither a start nor an exit.
    bool waives(const Rule& rule) const override {
        return rule == leak_rule || rule == no_path_rule ||
               (rule == unreachable_rule && (is_sealed_ || runs_lua_)) ||
               (rule == unknown_glyph_rule && runs_lua_);
    }

    bool defines(char32_t glyph) const override {
        return defined_.find(glyph) != std::u32string::npos;
    }
    bool is_unsure(char32_t glyph) const override {
        return unsure_.find(glyph) != std::u32string::npos;
    }
    bool excuses_area(char32_t glyph) const override {
        return excusing_.find(glyph) != std::u32string::npos;
    }

private:
    std::u32string defined_;
    std::u32string unsure_ = U"wl";          ///< Deep water and lava are not there to be reached.
    std::u32string excusing_ = U"{}()[]<>";  ///< Stairs and hatches lead in and out.
    bool is_sealed_ = false;
    /// Lua that is handed the vault, or puts rules together, may give any glyph any meaning.
    bool runs_lua_;
};

}  // namespace

Host crawl_host(std::string_view header) {
    Host host{.notes = notes_from(header)};
    host.rules = std::make_shared<CrawlRules>(header, host.notes);
    return host;
}

}  // namespace glyphmap
