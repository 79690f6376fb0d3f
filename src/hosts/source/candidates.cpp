#include "hosts/source/candidates.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"

#include <utility>

namespace glyphmap {

std::string_view Candidate::stem() const {
    return block.spelt_name.substr(0, block.spelt_name.find_last_not_of("0123456789") + 1);
}

std::pair<std::size_t, std::size_t> Candidate::size() const {
    return {block.rows.size(), block.rows[0].spelling->letters(block.rows[0].cells).size()};
}

std::optional<bool> CodeSearch::is_given(std::string_view anchor, std::string_view name) const {
    if (source.known_maps) {
        return source.known_at(anchor) != nullptr;
    }
    return wanted.contains(std::string(name)) ? std::optional(true) : std::nullopt;
}

std::optional<int> CodeSearch::width_for(std::span<const std::string_view> cells,
                                         std::string_view name, Candidate& candidate,
                                         std::optional<int> beside) const {
    HostBlock& block = candidate.block;
    const MapShape* known = source.known_at(block.anchor);
    const std::optional<int> given = known != nullptr ? known->size.width : source.options.width;
    if (given || source.known_maps) {
        return given > 0 && cells.size() % *given == 0 && std::cmp_greater(cells.size(), *given)
                   ? given
                   : std::nullopt;
    }
    const auto stated = sizes.width_for(cells.size(), block.anchor);
    const std::string_view stated_height =
        stated
            ? sizes.digits_of(false, static_cast<int>(cells.size() / stated->value), block.anchor)
            : "";
    // A width by itself may be that of something else, such as a tile.
    const bool is_in_doubt = stated ? stated_height.empty() && !lines_up(cells, stated->value)
                                    : suggests_tiles(context_of(name, ""));
    const auto guess = [&] {
        return beside && cells.size() % *beside == 0 ? beside : likeliest_width(cells);
    };
    if (const auto likeliest = is_in_doubt ? guess() : std::nullopt) {
        candidate.remark = fmt::format(
            "took a width of {}, at which the rows line up; --width N gives another", *likeliest);
        return likeliest;
    }
    if (!stated) {
        return std::nullopt;
    }
    block.stated_width = stated->digits;
    block.stated_height = stated_height;
    candidate.remark = stated_width_remark(stated->value);
    return stated->value;
}

std::string CodeSearch::context_of(std::string_view name, std::string_view nearest) const {
    constexpr std::size_t longest = 100;
    const std::string own =
        fmt::format("{} {}", name.substr(0, longest), nearest.substr(0, longest));
    const std::string file = source.path.stem();
    if (suggests_a_map(file) && !contains_ignoring_case(file, "bitmap")) {
        return own + " map";
    }
    return own + (suggests_lettering(file) && !suggests_tiles(own) ? " font" : " ");
}

}  // namespace glyphmap
