#include "hosts/crawl/vault.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/level/delta.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

constexpr std::u32string_view monster_slots = U"1234567";
constexpr std::u32string_view item_slots = U"defghijk";

bool holds(std::u32string_view glyphs, char32_t glyph) {
    return glyphs.find(glyph) != std::u32string_view::npos;
}

void add_once(std::vector<std::string>& names, std::string name) {
    if (!name.empty() && std::ranges::count(names, name) == 0) {
        names.push_back(std::move(name));
    }
}

std::string one_of(std::vector<std::string> names) {
    constexpr std::size_t most = 3;
    if (const auto many = std::ranges::find_if(
            names, [](const std::string& name) { return name.ends_with(" more"); });
        many != names.end() && names.size() > 1) {
        return names[0].substr(0, names[0].find_first_of(',')).substr(0, names[0].find(" or ")) +
               " or others";
    }
    if (names.size() > most) {
        names[most - 1] = fmt::format("{} more", names.size() - most + 1);
        names.resize(most);
    }
    return listed(names);
}

/// `w:5 patrolling orc ; axe / gnoll` is an orc or a gnoll.
std::vector<std::string> names_in(std::string_view spec) {
    std::vector<std::string> names;
    for (const std::string_view choice : split(spec, '/')) {
        std::vector<std::string> words;
        for (const std::string_view word :
             split(trimmed(choice.substr(0, choice.find(';'))), ' ')) {
            const bool is_tag = (contains(word, ":") && !word.starts_with("place:")) ||
                                has_word("n name always never", word.substr(0, word.find('_')));
            if (!word.empty() && !is_tag &&
                !has_word("patrolling generate_awake fix_slot band no_pickup pre_id good_item",
                          word)) {
                words.emplace_back(word);
            }
        }
        add_once(names, joined(words, " "));
    }
    return names;
}

/// Each branch of Lua counts its slots on from where the branching began.
class SlotCounter {
public:
    void follow(VaultStatement::Kind kind) {
        using enum VaultStatement::Kind;
        if (kind == opens) {
            branchings_.emplace_back(next, next);
        } else if (kind != lua && !branchings_.empty()) {
            auto& [start, most] = branchings_.back();
            most = std::max(most, next);
            next = kind == closes ? most : start;
            branchings_.resize(branchings_.size() - (kind == closes ? 1 : 0));
        }
    }

    std::size_t next = 0;

private:
    std::vector<std::pair<std::size_t, std::size_t>> branchings_;
};

void add_definitions(const VaultStatement& statement, std::u32string_view glyphs,
                     VaultDefinition::Kind kind, std::string_view spec, Vault& vault) {
    for (std::string& name : names_in(spec)) {
        for (const char32_t glyph : glyphs) {
            vault.definitions.emplace(
                glyph,
                VaultDefinition{
                    kind, kind == VaultDefinition::Kind::feature ? replaced(name, "_", " ") : name,
                    statement.keyword.starts_with('K'), &statement});
        }
    }
}

void take_slots(Vault& vault, std::string_view keyword, std::u32string_view slots,
                VaultDefinition::Kind kind) {
    SlotCounter counter;
    for (const VaultStatement& statement : vault.text.statements) {
        if (statement.kind != VaultStatement::Kind::keyword) {
            counter.follow(statement.kind);
        }
        for (const std::string& spec : statement.keyword == keyword && !statement.argument.empty()
                                           ? rules_in(statement)
                                           : std::vector<std::string>()) {
            add_definitions(statement, slots.substr(std::min(counter.next++, slots.size()), 1),
                            kind, spec, vault);
        }
    }
}

/// The entry that the game's legend has for a feature's name, or else one by the words in it.
void take_feature(LegendEntry& entry, const std::string& name, const Legend& usual) {
    const auto known = std::ranges::find_if(usual.entries(), [&](const LegendEntry& each) {
        return each.name == name || to_utf8(each.glyph) == name;
    });
    const auto says = [&](std::string_view words) {
        return std::ranges::any_of(split(name, ' '),
                                   [&](std::string_view word) { return has_word(words, word); });
    };
    if (known != usual.entries().end()) {
        entry = {.glyph = entry.glyph,
                 .color = known->color,
                 .solid = known->solid,
                 .opaque = known->opaque,
                 .role = known->role};
        return;
    }
    entry.solid = says("wall tree mangrove statue idol grate");
    entry.opaque = says("wall tree mangrove door") && !says("clear");
    entry.role = says("door") ? "door" : "";
    entry.color = usual.entry_for(*entry.solid ? U'c' : U'A').color;
}

/// The game makes floor of a glyph that has no meaning.
std::string usual_name(char32_t glyph, const Legend& usual) {
    return usual.entry_for(usual.find(glyph) != nullptr ? glyph : U'.').name;
}

LegendEntry defined_entry(char32_t glyph, const Vault& vault, const Legend& usual) {
    const auto [first, end] = vault.definitions.equal_range(glyph);
    const bool is_keyed =
        std::any_of(first, end, [](const auto& each) { return each.second.is_keyed; });
    LegendEntry entry = usual.entry_for(glyph);
    std::array<std::vector<std::string>, 3> names;
    for (auto each = first; each != end; ++each) {
        if (const VaultDefinition& definition = each->second; definition.is_keyed == is_keyed) {
            const bool is_glyph =
                definition.kind != VaultDefinition::Kind::monster && definition.name.size() == 1;
            add_once(names.at(static_cast<std::size_t>(definition.kind)),
                     is_glyph || has_word("0 8 9", definition.name)
                         ? usual_name(decode_glyph(definition.name).glyph, usual)
                         : definition.name);
        }
    }
    auto& [monsters, items, features] = names;
    if (is_keyed) {
        take_feature(entry, features.empty() ? "floor" : features[0], usual);
        const LegendEntry look = monsters.empty() ? (items.empty() ? entry : usual.entry_for(U'd'))
                                                  : usual.entry_for(U'1');
        entry.color = look.color;
        entry.bold = look.bold;
    }
    std::vector<std::string> parts;
    for (const std::vector<std::string>& kind : names) {
        add_once(parts,
                 kind == std::vector<std::string>{"floor"} && !parts.empty() ? "" : one_of(kind));
    }
    entry.name = joined(parts, ", ");
    return entry;
}

}  // namespace

Vault::Vault(VaultText own) : text(std::move(own)), program(vault_program(text)) {
    using enum VaultDefinition::Kind;
    take_slots(*this, "MONS", monster_slots, monster);
    take_slots(*this, "ITEM", item_slots, item);
    for (const VaultStatement& statement : text.statements) {
        const auto kind = enum_named<VaultDefinition::Kind>(
            std::to_array<std::string_view>({"KMONS", "KITEM", "KFEAT"}), statement.keyword);
        try {
            const KeyedRule rule = kind ? keyed_rule(statement.argument) : KeyedRule();
            // A later one replaces an earlier, unless Lua chooses between them.
            std::erase_if(definitions, [&](const auto& each) {
                return each.second.is_keyed && each.second.kind == kind &&
                       holds(rule.glyphs, each.first) && !text.has_lua();
            });
            for (const std::string_view spec :
                 kind ? split(rule.value, ',') : std::vector<std::string_view>()) {
                add_definitions(statement, rule.glyphs, *kind, spec, *this);
            }
        } catch (const Error&) {
            continue;  // It is among the text's errors.
        }
    }
}

std::u32string Vault::outcomes(char32_t glyph,
                               const std::function<void(const VaultStep&)>& visit) const {
    std::u32string now(1, glyph);
    int depth = 0;
    for (const VaultStep& step : program) {
        const auto* kind = std::get_if<VaultStatement::Kind>(&step.action);
        depth += kind == nullptr ? 0
                                 : (*kind == VaultStatement::Kind::opens
                                        ? 1
                                        : (*kind == VaultStatement::Kind::closes ? -1 : 0));
        const std::u32string after = outcomes_of(step, now);
        const auto* colouring = std::get_if<Colouring>(&step.action);
        const auto is_subject = [&](char32_t each) {
            return colouring != nullptr ? holds(colouring->glyphs, each)
                                        : outcomes_of(step, {&each, 1}) != std::u32string(1, each);
        };
        if (visit && std::ranges::any_of(now, is_subject)) {
            visit(step);
        }
        // What is in a branch may not be done.
        std::erase_if(now, [&](char32_t each) { return depth <= 0 || holds(after, each); });
        now.insert(0, after);
    }
    return now;
}

std::shared_ptr<const Legend> vault_legend(const Vault& vault, const Legend& usual, bool as_drawn) {
    Legend final = usual;
    for (auto each = vault.definitions.begin(); each != vault.definitions.end();
         each = vault.definitions.upper_bound(each->first)) {
        final.put(defined_entry(each->first, vault, usual));
    }
    std::u32string ruled;
    for (const VaultStep& step : as_drawn ? vault.program : std::span<const VaultStep>()) {
        std::visit(Overloaded{[&](const Shuffle& shuffle) {
                                  std::ranges::for_each(
                                      shuffle.blocks,
                                      [&](const std::u32string& block) { ruled += block; });
                              },
                              [&](VaultStatement::Kind) {},
                              [&](const auto& keyed) { ruled += keyed.glyphs; }},
                   step.action);
    }
    std::ranges::sort(ruled);
    ruled.erase(std::unique(ruled.begin(), ruled.end()), ruled.end());
    std::vector<LegendEntry> drawn;
    for (const char32_t glyph : ruled) {
        std::optional<Color> colour;
        const std::u32string outcomes = vault.outcomes(glyph, [&](const VaultStep& step) {
            const auto* colouring = std::get_if<Colouring>(&step.action);
            colour = colouring != nullptr
                         ? std::ranges::max(colouring->choices, {},
                                            [](const auto& each) { return each.weight; })
                               .value
                         : colour;
        });
        const auto entry_of = [&](char32_t each) {
            return final.entry_for(final.find(each) != nullptr ? each : U'.');
        };
        LegendEntry entry = entry_of(holds(outcomes, glyph) ? glyph : outcomes[0]);
        std::vector<std::string> names;
        for (const char32_t each : outcomes) {
            add_once(names, each == U' ' ? "nothing" : entry_of(each).name);
        }
        entry.glyph = glyph;
        entry.name = one_of(std::move(names));
        entry.color = colour.value_or(entry.color);
        drawn.push_back(std::move(entry));
    }
    for (LegendEntry& entry : drawn) {
        final.put(std::move(entry));
    }
    return std::make_shared<const Legend>(std::move(final));
}

std::map<int, std::u32string> glyphs_by_line(const Vault& vault, const Level& level) {
    std::map<int, std::u32string> glyphs;
    for (const auto& counted : level.counts()) {
        const char32_t glyph = counted.first;
        const auto note = [&](const VaultStatement& statement) {
            for (int line = statement.line; line <= statement.last_line; ++line) {
                glyphs[line] += glyph;
            }
        };
        for (const char32_t outcome :
             vault.outcomes(glyph, [&](const VaultStep& step) { note(*step.statement); })) {
            const auto [first, end] = vault.definitions.equal_range(outcome);
            std::for_each(first, end, [&](const auto& each) { note(*each.second.statement); });
        }
    }
    return glyphs;
}

}  // namespace glyphmap
