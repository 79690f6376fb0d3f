#include "hosts/crawl/crawl_rules.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/tools/check/game_rules.hpp"
#include "hosts/host_block.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace glyphmap {
namespace {

const Legend& usual_legend() {
    return *built_in_legend("crawl/legend.json").built_in();
}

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

/// What the header says of the glyphs, Lua's own calls included, as far as walking goes.
struct HeaderFacts {
    /// Gives each note the glyphs that it is about.
    HeaderFacts(std::string_view header, std::vector<HostNote>& notes)
        : runs_lua(mentions(header, {"_G", "{{", " .. "})) {
        const Directive* continued = nullptr;
        for (HostNote& note : notes) {
            const auto [directive, rules] = continued != nullptr
                                                ? std::pair(continued, std::string_view(note.text))
                                                : directive_in(note.text);
            if (directive != nullptr && (continued == nullptr || directive->is_list)) {
                note.glyphs = glyphs_ruled(*directive, rules);
                // The game makes floor of a glyph that is only given a colour or a property.
                defined += note.glyphs;
                unsure += directive->redefines ? note.glyphs : U"";
                const bool is_rolled = has_word("subst nsubst shuffle clear", directive->name) &&
                                       !note.text.starts_with(':');
                unsure_in_roll += directive->redefines && !is_rolled ? note.glyphs : U"";
            }
            // Floor that nobody can teleport into is sealed on purpose.
            if (!note.glyphs.empty() &&
                mentions(note.text, {"tele_into", "transp_", "transporter", "stair", "hatch",
                                     "enter_", "exit_"})) {
                excusing += note.glyphs;
            }
            is_sealed =
                is_sealed || (note.text.starts_with("TAGS:") && mentions(note.text, {"tele_into"}));
            continued = note.text.ends_with('\\') ? directive : nullptr;
        }
    }

    std::u32string defined;
    std::u32string unsure = U"wl";  ///< Deep water and lava are not there to be reached.
    std::u32string unsure_in_roll = unsure;
    std::u32string excusing = U"{}()[]<>";  ///< Stairs and hatches lead in and out.
    bool is_sealed = false;
    /// Lua that is handed the vault, or puts rules together, may give any glyph any meaning.
    bool runs_lua;
};

/// A vault is open wherever it meets the level, and has neither a start nor an exit.
class WalkedVault : public GameRules {
public:
    explicit WalkedVault(HeaderFacts facts) : facts_(std::move(facts)) {}

    bool waives(const Rule& rule) const override {
        return rule == leak_rule || rule == no_path_rule ||
               (rule == unreachable_rule && (facts_.is_sealed || facts_.runs_lua)) ||
               (rule == unknown_glyph_rule && facts_.runs_lua);
    }

    bool defines(char32_t glyph) const override {
        return facts_.defined.find(glyph) != std::u32string::npos;
    }
    bool is_unsure(char32_t glyph) const override {
        return facts_.unsure.find(glyph) != std::u32string::npos;
    }
    bool excuses_area(char32_t glyph) const override {
        return facts_.excusing.find(glyph) != std::u32string::npos;
    }

protected:
    const HeaderFacts& facts() const { return facts_; }

private:
    HeaderFacts facts_;
};

class CrawlRules : public WalkedVault {
public:
    CrawlRules(HeaderFacts facts, std::shared_ptr<const Vault> vault,
               std::vector<Diagnostic> faults, std::string file)
        : WalkedVault(std::move(facts)),
          vault_(std::move(vault)),
          faults_(std::move(faults)),
          file_(std::move(file)) {}

    void check(const Map& map, Findings& findings) const override {
        for (const Diagnostic& fault : faults_) {
            findings.add({header_rule, {}, fault.text, Place{file_, fault.place.line}});
        }
        check_vault(*vault_, map, file_, findings);
    }

    bool is_template() const override { return true; }

    Roll roll(const Level& level, std::uint32_t seed) const override {
        if (!final_legend_) {
            final_legend_ = vault_legend(*vault_, usual_legend(), false);
        }
        Roll roll{{.layers = {Layer{.grid = rolled(vault_->program, level, seed)}},
                   .legend = Legend(final_legend_),
                   .frame = level.frame}};
        // A property such as `no_tele_into` stays with its cells, whatever they become.
        HeaderFacts after = facts();
        after.unsure = after.unsure_in_roll;
        after.is_sealed = after.is_sealed || has_sealed_cells() || vault_->text.has("SUBVAULT");
        roll.rules = std::make_shared<WalkedVault>(std::move(after));
        std::vector<std::string> skipped(vault_->text.has_lua() ? 1 : 0, "Lua");
        skipped.insert(skipped.end(), vault_->text.has("SUBVAULT") ? 1 : 0, "a subvault");
        roll.skipped =
            skipped.empty() ? "" : listed(skipped, "and") + (skipped.size() > 1 ? " were" : " was");
        return roll;
    }

private:
    bool has_sealed_cells() const {
        return std::ranges::any_of(vault_->text.statements, [](const VaultStatement& each) {
            return mentions(each.argument, {"tele_into", "transp_"});
        });
    }

    std::shared_ptr<const Vault> vault_;
    std::vector<Diagnostic> faults_;
    std::string file_;
    mutable std::shared_ptr<const Legend> final_legend_;
};

}  // namespace

void VaultFile::read() {
    std::vector<Diagnostic> waiting;
    Entry* last = nullptr;
    for (VaultText& text : vault_texts(text_)) {
        const auto vault = std::make_shared<const Vault>(std::move(text));
        std::ranges::move(text_faults(*vault), std::back_inserter(waiting));
        for (const auto& [map, end_line] : vault->text.maps) {
            last = &(by_map_[map] = {vault, std::exchange(waiting, {}), end_line});
        }
    }
    std::ranges::move(waiting, std::back_inserter(last != nullptr ? last->faults : homeless_));
}

void VaultFile::describe(std::string_view map_line, std::string_view header, Level& level,
                         Host& host) {
    if (by_map_.empty()) {
        read();
    }
    // One that lies inside a block of Lua is no map to the game.
    const Entry entry = by_map_.contains(map_line.data())
                            ? by_map_.at(map_line.data())
                            : Entry{std::make_shared<const Vault>(VaultText{}), homeless_};
    const Vault& vault = *entry.vault;
    HeaderFacts facts(header, host.notes);
    if (!vault.program.empty() || !vault.definitions.empty()) {
        level.legend = Legend(vault_legend(vault, usual_legend(), true));
        std::map<int, std::u32string> glyphs = glyphs_by_line(vault, level);
        for (HostNote& note : host.notes) {
            note.glyphs += glyphs[vault.text.line + note.line];
        }
        host.rules_below = notes_from(host.text_below);
        for (HostNote& note : host.rules_below) {
            note.glyphs = glyphs[entry.end_line + 1 + note.line];
        }
        std::erase_if(host.rules_below, [](const HostNote& note) { return note.glyphs.empty(); });
    }
    host.rules = std::make_shared<CrawlRules>(std::move(facts), entry.vault, entry.faults, path_);
}

}  // namespace glyphmap
