#include "hosts/nethack/script_patch.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/map_entry.hpp"
#include "hosts/nethack/kinds.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {
namespace {

/// Whether most of the numbers below 10 have a zero in front. None if there are none.
std::optional<bool> pads_numbers(std::span<const Statement> statements) {
    int balance = 0;
    bool has_any = false;
    for (const Statement& statement : statements) {
        for (const std::string_view number : statement.numbers) {
            has_any = has_any || parse_number(number) < 10;
            balance += number.size() == 1 ? -1 : (number.starts_with('0') ? 1 : 0);
        }
    }
    return has_any ? std::optional(balance > 0) : std::nullopt;
}

/// A number keeps its own style. One of two digits has none, and takes that of those around it.
/// With `is_new`, all take the file's.
void renumber(Splicer& splicer, const Statement& statement, const Entity& after, bool file_pads,
              bool is_new) {
    const Rect box = after.box();
    const std::array<Point, 2> cells =
        after.has_points() ? std::array{after.spots.front().cell, after.spots.back().cell}
                           : std::array{box.top_left(), box.bottom_right()};
    for (std::size_t index = 0; index < statement.numbers.size(); ++index) {
        const std::string_view old = statement.numbers[index];
        const int value = index % 2 == 0 ? cells.at(index / 2).x : cells.at(index / 2).y;
        const bool own = parse_number(old) < 10 ? old.size() > 1
                                                : pads_numbers({&statement, 1}).value_or(file_pads);
        if (is_new || parse_number(old) != value) {
            splicer.replace(old, fmt::format("{:0{}}", value, (is_new ? file_pads : own) ? 2 : 1));
        }
    }
}

/// Some text that is no part of a file, and the statements in it.
struct LoneStatement {
    LoneStatement(std::string spelt, const LevelLanguage& language)
        : text(std::move(spelt)), script(language.read(tokens_of(text, language.syntax))) {}
    LoneStatement(const LoneStatement&) = delete;
    LoneStatement& operator=(const LoneStatement&) = delete;

    const Statement* of_kind(const std::string& kind) const {
        const auto found = std::ranges::find(
            script.statements, kind, [](const Statement& each) { return each.entity.kind; });
        return found == script.statements.end() ? nullptr : &*found;
    }

    std::string text;
    LevelScript script;
};

class StatementWriter {
public:
    StatementWriter(const LevelLanguage& language, bool pads) : language_(language), pads_(pads) {}

    void change(Splicer& splicer, const Statement& statement, const Entity& after,
                bool is_new = false) const {
        if (const auto wider = language_.widened(statement, after)) {
            splicer.replace(statement.text, changed(*wider, after, is_new));
            return;
        }
        renumber(splicer, statement, after, pads_, is_new);
        language_.restate(splicer, statement, after);
    }

    /// A copy is spelt as its original was.
    std::string text_for(const Entity& entity, bool takes_style) const {
        const bool is_copy =
            LoneStatement(entity.origin.text, language_).of_kind(entity.kind) != nullptr;
        const std::vector<std::string> kinds = nethack_kinds(language_.syntax);
        if (!is_copy && std::ranges::count(kinds, entity.kind) == 0) {
            throw Error("{} cannot be added to a NetHack level; {}", entity.kind,
                        suggestion(entity.kind, kinds, "choose " + listed(kinds)));
        }
        return changed(is_copy ? entity.origin.text : language_.fresh(entity), entity, takes_style);
    }

private:
    std::string changed(std::string text, const Entity& after, bool is_new) const {
        const LoneStatement lone(std::move(text), language_);
        Splicer splicer(lone.text);
        if (const Statement* statement = lone.of_kind(after.kind)) {
            change(splicer, *statement, after, is_new);
        }
        return splicer.result();
    }

    const LevelLanguage& language_;
    bool pads_;
};

/// Where a statement lies in its lines.
struct StatementPlace {
    StatementPlace(std::string_view file, std::string_view statement, LevelSyntax syntax)
        : text(statement) {
        const std::string_view line = line_around(file, statement);
        before = view_between(line.substr(0, 0), statement);
        std::string_view rest = view_between(statement, file.substr(file.size()));
        if (const std::size_t next = rest.find_first_not_of(" \t");
            next != std::string_view::npos && rest[next] == ';') {
            text = view_across(statement, rest.substr(next, 1));
            rest.remove_prefix(next + 1);
        }
        after = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        ends_line = trimmed(after).empty() ||
                    (trimmed(after).starts_with(syntax == LevelSyntax::lua ? "--" : "#") &&
                     !trimmed(after).starts_with("--["));
    }

    std::string_view text;    ///< With any semicolon.
    std::string_view before;  ///< On its first line.
    std::string_view after;   ///< On its last, with the line end.
    bool ends_line = false;
};

/// After the last of its kind. A place that is added to a selection has to follow another of that.
std::string_view anchor_for(const Entity& entity, const LevelScript& script) {
    // A copy that uses variables has to stay in the block of its original.
    const auto has_variable = [](const Entity& each) {
        return std::ranges::count(each.properties, Property::Type::code, &Property::type) > 0 ||
               (!each.name.empty() && !contains(each.origin.text, each.name + '"') &&
                !contains(each.origin.text, each.name + '\''));
    };
    for (const Statement& statement : script.statements) {
        const Entity& own = statement.entity;
        if (!own.origin.is_needed && label_of(own) == label_of(entity) &&
            own.properties == entity.properties && own.origin.text.starts_with("des.") &&
            has_variable(own)) {
            return statement.text;
        }
    }
    const auto fitness = [&](const LevelScript::Anchor& anchor) {
        return std::pair(
            anchor.kind == entity.kind && (entity.kind != "place" || anchor.name == entity.name),
            &anchor);
    };
    return std::ranges::max_element(script.anchors, {}, fitness)->text;
}

void splice_script(const LevelScript& script, std::string_view file, const LevelLanguage& language,
                   Splicer& splicer, const EntityFates& fates) {
    const StatementWriter writer(language, pads_numbers(script.statements).value_or(false));
    for (std::size_t index = 0; index < script.statements.size(); ++index) {
        const Statement& statement = script.statements[index];
        if (const std::optional<Entity>& after = fates.kept.at(index)) {
            writer.change(splicer, statement, *after);
        } else if (!statement.entity.origin.is_needed) {
            const StatementPlace place(file, statement.text, language.syntax);
            splicer.replace(place.ends_line && trimmed(place.before).empty()
                                ? view_across(place.before, place.after)
                                : place.text,
                            "");
        }
    }
    const std::string line_end(line_end_of(file));
    for (const Entity& entity : fates.added) {
        const StatementPlace place(file, anchor_for(entity, script), language.syntax);
        const std::string text =
            replaced(replaced(writer.text_for(entity, true), "\r\n", "\n"), "\n", line_end) +
            (place.text.ends_with(';') ? ";" : "");
        const std::string_view indent =
            place.before.substr(0, place.before.find_first_not_of(" \t"));
        if (!place.ends_line) {
            splicer.insert_after(place.text, " " + text);
        } else if (place.after.ends_with('\n')) {
            splicer.insert_after(place.after, fmt::format("{}{}{}", indent, text, line_end));
        } else {
            splicer.insert_after(place.after, fmt::format("{}{}{}", line_end, indent, text));
        }
    }
}

/// To the game, a coordinate below 0 means any cell. A region just ends at the edge.
Entity without_negative_cells(Entity entity) {
    const Rect box = entity.box();
    if (box.x >= 0 && box.y >= 0) {
        return entity;
    }
    if (!entity.has_corners() || box.right() <= 0 || box.bottom() <= 0) {
        throw Error(
            "{} would lie left of the map or above it, where NetHack cannot place it; with a "
            "selection, only what is in that goes along",
            label_of(entity));
    }
    entity.spots[0].cell = {std::max(box.x, 0), std::max(box.y, 0)};
    return entity;
}

/// Gives one that has no name the usual one, and refuses a name that the game would not know.
Entity with_checked_name(Entity entity, const Entity* before) {
    const NetHackKind& kind = nethack_kind(entity.kind);
    const bool is_new = before == nullptr && entity.origin.text.empty();
    if (is_new && entity.name.empty()) {
        entity.name =
            entity.kind == "region" ? "ordinary" : kind.names.substr(0, kind.names.find(','));
    }
    if (entity.name.empty() && is_new && has_word("engraving grave terrain", entity.kind)) {
        throw Error("NetHack needs to know the {} of this {}; give it with --name",
                    kind.name_keys == "text" ? "text" : "glyph", entity.kind);
    }
    if (is_new || (before != nullptr && before->name != entity.name)) {
        require_nethack_name(entity);
    }
    return entity;
}

}  // namespace

Placements placements_of(LevelScript script, std::string_view file, const LevelLanguage& language) {
    Placements placements{.computed = script.computed};
    for (const Statement& statement : script.statements) {
        placements.list.push_back({statement.entity, statement.text});
    }
    placements.splice = [script = std::move(script), file, &language](Splicer& splicer,
                                                                      const EntityFates& fates) {
        splice_script(script, file, language, splicer, fates);
    };
    return placements;
}

Entity adopted_by_nethack(const Entity& entity, const Entity* before,
                          const LevelLanguage& language) {
    for (const Property& property : entity.properties) {
        if (has_word("x y x1 y1 x2 y2 coord region selection", property.name) &&
            before != nullptr && before->find(property.name) == nullptr) {
            throw Error("in NetHack, {} is a part of the place; move the entity instead",
                        property.name);
        }
    }
    Entity wanted = with_checked_name(without_negative_cells(entity), before);
    // A part of a statement has only its numbers.
    if (before != nullptr && before->origin.is_needed &&
        has_word("place selection exclude teledest", before->kind)) {
        Entity stored = *before;
        if (stored.shape == wanted.shape && stored.spots.size() == wanted.spots.size()) {
            stored.spots = wanted.spots;
        }
        require_kept(wanted, stored, "NetHack");
        return stored;
    }
    const LoneStatement lone(StatementWriter(language, false).text_for(wanted, false), language);
    const Statement* stored = lone.of_kind(wanted.kind);
    if (stored == nullptr || (before == nullptr && lone.script.statements.size() > 1)) {
        throw Error(
            "{} cannot be written as one statement of a NetHack level; :edit-text opens the file",
            label_of(wanted));
    }
    require_kept(wanted, stored->entity, "NetHack");
    if (before != nullptr && stored->entity.properties.size() > wanted.properties.size()) {
        throw Error("in NetHack, {} cannot do without that property; :edit-text opens its line",
                    label_of(wanted));
    }
    return in_place_of(wanted, stored->entity);
}

}  // namespace glyphmap
