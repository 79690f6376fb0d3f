#include "hosts/crawl/vault_program.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/tools/generate/random.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace glyphmap {
namespace {

constexpr int heaviest = 1'000'000;

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
    std::vector<std::string_view> parts = split(text, separator);
    std::ranges::transform(parts, parts.begin(), trimmed);
    std::erase(parts, "");
    return parts;
}

std::u32string without_blanks(std::string_view text) {
    std::u32string glyphs = to_glyphs(text);
    std::erase_if(glyphs, [](char32_t glyph) { return glyph == U' ' || !is_glyph(glyph); });
    return glyphs;
}

/// `x:20 .W` is x with a weight of 20, and two glyphs with 10 each.
std::vector<Weighted<char32_t>> glyph_choices(const std::string& text) {
    std::vector<Weighted<char32_t>> choices;
    const std::string spaced = replaced(text, "\t", " ");
    for (const std::string_view word : parts_of(spaced, ' ')) {
        const bool has_weight = word.size() > 2 && word[1] == ':';
        const int weight =
            has_weight ? parse_number(word.substr(word[2] == '+' ? 3 : 2)).value_or(0) : 10;
        if (weight < 1) {
            throw Error("the weight in {} is not a number above 0", word);
        }
        for (const char32_t glyph : without_blanks(has_weight ? word.substr(0, 1) : word)) {
            choices.push_back({glyph, std::min(weight, heaviest)});
        }
    }
    if (choices.empty()) {
        throw Error("nothing follows the = or :");
    }
    return choices;
}

Substitution substitution_in(std::string_view text) {
    KeyedRule rule = keyed_rule(text);
    return {std::move(rule.glyphs), {{-1, rule.is_fixed, glyph_choices(rule.value)}}};
}

/// A share without a count is one cell, or if it is the last all the rest.
Substitution counted_substitution_in(std::string_view text) {
    const KeyedRule rule = keyed_rule(text);
    Substitution substitution{rule.glyphs};
    const std::vector<std::string_view> parts = parts_of(rule.value, '/');
    for (const std::string_view& part : parts) {
        const bool is_bare = part.find_first_of("=:") == std::string_view::npos;
        const KeyedRule share =
            is_bare ? KeyedRule{&part == &parts.back() ? U"*" : U"1", false, std::string(part)}
                    : keyed_rule(part);
        const int count =
            share.glyphs == U"*" ? -1 : parse_number(to_utf8(share.glyphs)).value_or(0);
        if (count == 0) {
            throw Error("{} does not begin with a count or *", part);
        }
        substitution.shares.push_back({count, share.is_fixed, glyph_choices(share.value)});
    }
    return substitution;
}

Shuffle shuffle_in(std::string_view text) {
    Shuffle shuffle;
    if (!contains(text, "/")) {
        std::ranges::transform(without_blanks(text), std::back_inserter(shuffle.blocks),
                               [](char32_t glyph) { return std::u32string(1, glyph); });
        return shuffle;
    }
    std::ranges::transform(parts_of(text, '/'), std::back_inserter(shuffle.blocks), without_blanks);
    if (std::ranges::any_of(shuffle.blocks, [&](const std::u32string& block) {
            return block.size() != shuffle.blocks[0].size();
        })) {
        throw Error("the parts between the slashes must be of one length");
    }
    return shuffle;
}

/// The game has more, which shimmer. Those keep the glyph's own colour here.
std::optional<Color> colour_named(std::string_view name) {
    constexpr auto colours =
        std::to_array<std::pair<std::string_view, std::uint32_t>>({{"blue", 0x3860d8},
                                                                   {"green", 0x38a038},
                                                                   {"cyan", 0x30a8a8},
                                                                   {"red", 0xc83030},
                                                                   {"magenta", 0xb040b0},
                                                                   {"brown", 0xa8702c},
                                                                   {"lightgrey", 0xb4b8c0},
                                                                   {"darkgrey", 0x606468},
                                                                   {"lightblue", 0x7898ff},
                                                                   {"lightgreen", 0x68f068},
                                                                   {"lightcyan", 0x68f0f0},
                                                                   {"lightred", 0xff6868},
                                                                   {"lightmagenta", 0xff78ff},
                                                                   {"yellow", 0xffe850},
                                                                   {"white", 0xffffff}});
    const auto* found = std::ranges::find(colours, replaced(lower_case(name), "gray", "grey"),
                                          [](const auto& each) { return each.first; });
    return found == colours.end() ? std::nullopt : std::optional(Color::from_rgb(found->second));
}

/// A weight is `red:5` or `w:5 red`.
Colouring colouring_in(std::string_view text) {
    const KeyedRule rule = keyed_rule(text);
    Colouring colouring{rule.glyphs, rule.is_fixed};
    for (const std::string_view part : parts_of(rule.value, '/')) {
        auto& choice = colouring.choices.emplace_back();
        for (const std::string_view word : parts_of(part, ' ')) {
            const std::vector<std::string_view> halves = split(word, ':');
            choice.weight = std::min(parse_number(halves.back()).value_or(choice.weight), heaviest);
            if (choice.weight < 1) {
                throw Error("the weight in {} is not a number above 0", word);
            }
            choice.value = has_word("w weight", halves[0]) ? choice.value : colour_named(halves[0]);
        }
    }
    colouring.choices.resize(std::max<std::size_t>(colouring.choices.size(), 1));
    return colouring;
}

template <typename Action>
void add_step(Action action, const VaultStatement& statement, std::vector<VaultStep>& program) {
    VaultStep& step = program.emplace_back();
    step.action.emplace<Action>(std::move(action));
    step.statement = &statement;
}

void add_steps(const VaultStatement& statement, const std::string& rule,
               std::vector<VaultStep>& program) {
    const std::string& keyword = statement.keyword;
    if (rule.size() < (keyword == "CLEAR" ? 1 : 2) &&
        has_word("SUBST NSUBST SHUFFLE CLEAR COLOUR TILE FTILE RTILE FHEIGHT", keyword)) {
        throw Error("{}", statement.argument.size() > rule.size()
                              ? "a comma stands where no rule follows or ends"
                              : "it has no rule");
    }
    if (rule.empty() && !statement.argument.empty() && has_word("MONS ITEM", keyword)) {
        throw Error("a comma stands where no name follows or ends");
    }
    if (keyword == "SUBST" || keyword == "NSUBST") {
        add_step((keyword == "SUBST" ? substitution_in : counted_substitution_in)(rule), statement,
                 program);
    } else if (keyword == "SHUFFLE") {
        add_step(shuffle_in(rule), statement, program);
    } else if (keyword == "CLEAR") {
        add_step(Substitution{without_blanks(rule), {{.choices = {{U' '}}}}}, statement, program);
    } else if (keyword == "COLOUR") {
        add_step(colouring_in(rule), statement, program);
    } else if (has_word("KFEAT KITEM KMONS KMASK KPROP MARKER SUBVAULT TILE FTILE RTILE FHEIGHT",
                        keyword) &&
               !rule.empty()) {
        keyed_rule(rule);
    }
}

class Roller {
public:
    Roller(const Level& level, std::uint32_t seed)
        : extent_(level.extent()), cells_(extent_.area()), random_(seed) {
        for (int y = 0; y < extent_.height; ++y) {
            level.read_visible({extent_.x, extent_.y + y}, row(y));
        }
    }

    Grid after(std::span<const VaultStep> program) && {
        for (const VaultStep& step : program) {
            if (const auto* kind = std::get_if<VaultStatement::Kind>(&step.action)) {
                apply(*kind);
            } else if (std::ranges::all_of(branches_, &Branch::is_taken)) {
                std::visit([&](const auto& action) { apply(action); }, step.action);
            }
        }
        Grid grid;
        for (int y = 0; y < extent_.height; ++y) {
            grid.write({extent_.x, extent_.y + y}, row(y));
        }
        return grid;
    }

private:
    struct Branch {
        bool is_taken = false;
        bool was_taken = false;
    };

    std::span<Cell> row(int y) {
        return std::span(cells_).subspan(static_cast<std::size_t>(y) * extent_.width,
                                         extent_.width);
    }

    template <typename Value>
    Value drawn(const std::vector<Weighted<Value>>& choices) {
        const auto total =
            std::transform_reduce(choices.begin(), choices.end(), std::int64_t{0}, std::plus(),
                                  [](const auto& each) { return each.weight; });
        auto left = static_cast<std::int64_t>(random_.next() % total);
        return std::ranges::find_if(choices,
                                    [&](const auto& each) { return (left -= each.weight) < 0; })
            ->value;
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            std::swap(items[last], items[random_.between(0, last)]);
        }
    }

    std::vector<Cell*> cells_with(std::u32string_view glyphs) {
        std::vector<Cell*> found;
        for (Cell& cell : cells_) {
            if (glyphs.find(cell.glyph) != std::u32string_view::npos) {
                found.push_back(&cell);
            }
        }
        return found;
    }

    void apply(const Substitution& substitution) {
        std::vector<Cell*> cells = cells_with(substitution.glyphs);
        if (!substitution.shares.empty() && substitution.shares[0].count >= 0) {
            shuffle(cells);
        }
        std::span<Cell*> rest = cells;
        for (const Substitution::Share& share : substitution.shares) {
            const std::size_t count =
                share.count < 0 ? rest.size() : std::min<std::size_t>(share.count, rest.size());
            const char32_t fixed = drawn(share.choices);
            for (Cell* cell : rest.first(count)) {
                cell->glyph = share.is_fixed ? fixed : drawn(share.choices);
                *cell = cell->normalized();
            }
            rest = rest.subspan(count);
        }
    }

    void apply(const Shuffle& rule) {
        std::vector<std::u32string> blocks = rule.blocks;
        const std::u32string from = std::accumulate(blocks.begin(), blocks.end(), std::u32string());
        shuffle(blocks);
        const std::u32string to = std::accumulate(blocks.begin(), blocks.end(), std::u32string());
        for (Cell* cell : cells_with(from)) {
            cell->glyph = to[from.find(cell->glyph)];
        }
    }

    void apply(const Colouring& colouring) {
        const std::optional<Color> fixed = drawn(colouring.choices);
        for (Cell* cell : cells_with(colouring.glyphs)) {
            cell->foreground = colouring.is_fixed ? fixed : drawn(colouring.choices);
        }
    }

    void apply(VaultStatement::Kind kind) {
        using enum VaultStatement::Kind;
        if (kind == opens) {
            branches_.emplace_back();
        }
        if (branches_.empty() || kind == lua) {
            return;
        }
        if (kind == closes) {
            branches_.pop_back();
            return;
        }
        Branch& branch = branches_.back();
        branch.is_taken = !branch.was_taken && (kind == otherwise || random_.chance(50));
        branch.was_taken = branch.was_taken || branch.is_taken;
    }

    Rect extent_;
    std::vector<Cell> cells_;
    Random random_;
    std::vector<Branch> branches_;
};

}  // namespace

KeyedRule keyed_rule(std::string_view text) {
    const std::size_t sign = text.find_first_of("=:", 1);
    if (sign == std::string_view::npos) {
        throw Error("it needs an = or a : after its glyphs");
    }
    KeyedRule rule{without_blanks(text.substr(0, sign)), text[sign] == ':',
                   std::string(trimmed(text.substr(sign + 1)))};
    if (rule.value.empty()) {
        throw Error("nothing follows the {}", text[sign]);
    }
    return rule;
}

std::vector<VaultStep> vault_program(VaultText& text) {
    std::vector<VaultStep> program;
    for (const VaultStatement& statement : text.statements) {
        if (statement.kind != VaultStatement::Kind::keyword) {
            add_step(statement.kind, statement, program);
            continue;
        }
        try {
            for (const std::string& rule : rules_in(statement)) {
                add_steps(statement, rule, program);
            }
        } catch (const Error& error) {
            text.errors.push_back(
                {{.line = statement.line},
                 fmt::format("the game cannot read this {}: {}", statement.keyword, error.what())});
        }
    }
    return program;
}

std::u32string outcomes_of(const VaultStep& step, std::u32string_view glyphs) {
    std::u32string after;
    const auto add = [&](char32_t glyph) {
        after += after.find(glyph) == std::u32string::npos ? std::u32string(1, glyph) : U"";
    };
    const auto* substitution = std::get_if<Substitution>(&step.action);
    const auto* shuffle = std::get_if<Shuffle>(&step.action);
    for (const char32_t glyph : glyphs) {
        bool stays = true;
        for (const Substitution::Share& share :
             substitution != nullptr && substitution->glyphs.find(glyph) != std::u32string::npos
                 ? substitution->shares
                 : std::span<const Substitution::Share>()) {
            std::ranges::for_each(share.choices, add, &Weighted<char32_t>::value);
            stays = stays && share.count >= 0;
        }
        if (stays) {
            add(glyph);
        }
        for (const std::u32string& own :
             shuffle != nullptr ? shuffle->blocks : std::span<const std::u32string>()) {
            for (const std::u32string& other : own.find(glyph) != std::u32string::npos
                                                   ? shuffle->blocks
                                                   : std::span<const std::u32string>()) {
                add(other[own.find(glyph)]);
            }
        }
    }
    return after;
}

Grid rolled(std::span<const VaultStep> program, const Level& level, std::uint32_t seed) {
    return Roller(level, seed).after(program);
}

}  // namespace glyphmap
