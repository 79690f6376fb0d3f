#include "hosts/nethack/statement.hpp"

#include "glyphmap/base/text.hpp"

#include <algorithm>

namespace glyphmap {

std::optional<Statement> Statement::at(std::vector<std::string_view> numbers, std::string kind,
                                       std::string_view text, bool is_line) {
    if ((numbers.size() != 2 && numbers.size() != 4) ||
        std::ranges::any_of(numbers, [](std::string_view each) { return each.starts_with('-'); })) {
        return std::nullopt;
    }
    const auto value = [&](std::size_t index) { return parse_number(numbers[index]).value(); };
    Entity entity{.kind = std::move(kind),
                  .shape = Entity::Shape::point,
                  .spots = {},
                  .origin = {.text = std::string(text)}};
    if (numbers.size() == 4) {
        entity.shape = is_line ? Entity::Shape::path : Entity::Shape::box;
    }
    for (std::size_t axis = 0; axis < 2 && entity.has_corners(); ++axis) {
        if (value(axis) > value(axis + 2)) {
            std::swap(numbers[axis], numbers[axis + 2]);
        }
    }
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        entity.spots.push_back({{value(index), value(index + 1)}});
    }
    return Statement{std::move(entity), text, std::move(numbers)};
}

}  // namespace glyphmap
