#include "glyphmap/level/chunk.hpp"

#include "glyphmap/base/unicode.hpp"

#include <algorithm>
#include <cstring>

namespace glyphmap {

void Chunk::read(Point local, std::span<Cell> cells) const {
    if (palette_.empty() && wide_.empty()) {
        const std::uint8_t* code = codes_at(local);
        for (Cell& cell : cells) {
            cell.glyph = *code++;
            cell.foreground.reset();
            cell.background.reset();
        }
        return;
    }
    for (Cell& cell : cells) {
        cell = at(local);
        ++local.x;
    }
}

bool Chunk::is_empty(Point local, int length) const {
    static const std::string empty_row(side, ' ');
    return std::memcmp(codes_at(local), empty_row.data(), length) == 0;
}

void Chunk::append_glyphs(Point local, int length, std::string& text) const {
    if (palette_.empty() && wide_.empty()) {
        text += row(local.y).substr(local.x, length);
        return;
    }
    for (int i = 0; i < length; ++i) {
        append_utf8(text, at(local + Point{i, 0}).glyph);
    }
}

void Chunk::fill(Point local, int length, const Cell& cell) {
    const auto code = wide_.empty() ? code_for(cell) : std::nullopt;
    if (!code) {
        widen();
        std::fill_n(&wide_[index_of(local)], length, cell);
    }
    std::fill_n(own_codes_at(local), length,
                code.value_or(cell.empty() ? ' ' : first_palette_code));
    bounds_.reset();
}

void Chunk::put_ascii(Point local, std::string_view text) {
    std::memcpy(own_codes_at(local), text.data(), text.size());
    if (!wide_.empty()) {
        std::ranges::transform(text, &wide_[index_of(local)],
                               [](char glyph) { return Cell{static_cast<char32_t>(glyph)}; });
    }
    bounds_.reset();
}

Rect Chunk::bounds() const {
    if (!bounds_) {
        Rect box;
        for (int y = 0; y < side; ++y) {
            if (!is_empty({0, y}, side)) {
                const std::size_t first = row(y).find_first_not_of(' ');
                const auto last = static_cast<int>(row(y).find_last_not_of(' '));
                box = box.united(Rect::spanning({static_cast<int>(first), y}, {last, y}));
            }
        }
        bounds_ = box;
    }
    return *bounds_;
}

bool Chunk::has_colors() const {
    if (wide_.empty() && std::ranges::none_of(palette_, &Cell::colored)) {
        return false;
    }
    for (int index = 0; index < area; ++index) {
        if (at({index % side, index / side}).colored()) {
            return true;
        }
    }
    return false;
}

bool Chunk::operator==(const Chunk& other) const {
    const bool same_codes = wide_.empty() && other.wide_.empty() && palette_ == other.palette_;
    std::array<Cell, side> here;
    std::array<Cell, side> there;
    for (int y = 0; y < side; ++y) {
        if (!same_codes) {
            read({0, y}, here);
            other.read({0, y}, there);
        }
        if (same_codes ? row(y) != other.row(y) : here != there) {
            return false;
        }
    }
    return true;
}

std::uint8_t* Chunk::own_codes_at(Point local) {
    if (band_) {
        codes_.reserve(area);
        for (int y = 0; y < side; ++y) {
            codes_.insert(codes_.end(), codes_at({0, y}), codes_at({0, y}) + side);
        }
        band_.reset();
    }
    return &codes_[index_of(local)];
}

std::optional<std::uint8_t> Chunk::code_for(const Cell& cell) {
    if (cell.glyph < first_palette_code && !cell.colored()) {
        return static_cast<std::uint8_t>(cell.glyph);
    }
    const auto position = std::ranges::find(palette_, cell) - palette_.begin();
    if (position == std::ssize(palette_)) {
        if (position == 256 - first_palette_code) {
            return std::nullopt;
        }
        palette_.push_back(cell);
    }
    return static_cast<std::uint8_t>(first_palette_code + position);
}

void Chunk::widen() {
    if (wide_.empty()) {
        std::vector<Cell> cells(area);
        for (int y = 0; y < side; ++y) {
            read({0, y}, std::span(cells).subspan(index_of({0, y}), side));
        }
        wide_ = std::move(cells);
        palette_ = {};
    }
}

}  // namespace glyphmap
