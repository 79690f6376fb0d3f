// A game's own XML, with an element to each cell.
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/dialect.hpp"
#include "hosts/stated_sizes.hpp"
#include "hosts/tokens/token_rows.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

constexpr TokenSyntax xml_syntax{' ', TokenSyntax::Kind::markup};

std::string_view tag_name_of(std::string_view element) {
    return element.substr(1, element.find_first_of(" \t\r\n/>") - 1);
}

/// What lies between its tags.
std::string_view content_of(std::string_view element) {
    const std::size_t start = element.find('>') + 1;
    return element.substr(start, std::max(element.rfind('<'), start) - start);
}

bool are_cells(std::span<const std::string_view> elements) {
    constexpr std::size_t longest = 400;
    return !elements.empty() && std::ranges::all_of(elements, [&](std::string_view element) {
        return element.size() <= longest && tag_name_of(element) == tag_name_of(elements[0]);
    });
}

class XmlFinder {
public:
    explicit XmlFinder(const Source& source)
        : source_(source), sizes_(source.text), blocks_(source) {}

    std::vector<HostBlock> find() && {
        search(without_bom(source_.text), "", 0);
        return blocks_.take();
    }

private:
    void search(std::string_view content, std::string_view parent, int depth) {
        constexpr int deepest = 10;
        const TokenRow children = depth < deepest ? tokens_in(content, xml_syntax) : TokenRow();
        for (auto first = children.begin(); first != children.end();) {
            const auto end = std::find_if(first, children.end(), [&](std::string_view child) {
                return tag_name_of(child) != tag_name_of(*first);
            });
            if (!takes_rows({first, end}, parent) && !takes_cells({first, end}, parent)) {
                std::for_each(first, end, [&](std::string_view child) {
                    search(content_of(child), tag_name_of(child), depth + 1);
                });
            }
            first = end;
        }
    }

    /// Each element is a row.
    bool takes_rows(std::span<const std::string_view> elements, std::string_view parent) {
        HostBlock block{.anchor = elements[0].substr(0, 1)};
        std::vector<TokenRow> rows;
        for (const std::string_view element : elements) {
            const TokenRow& cells = rows.emplace_back(tokens_in(content_of(element), xml_syntax));
            if (!are_cells(cells) || cells.size() != rows[0].size()) {
                return false;
            }
            block.add_row(source_, HostRow::in(content_of(element),
                                               view_across(cells.front(), cells.back()), nullptr));
        }
        return keeps(std::move(block), rows, parent);
    }

    /// Each element is a cell, and the width is said elsewhere.
    bool takes_cells(std::span<const std::string_view> elements, std::string_view parent) {
        HostBlock block{.anchor = elements[0].substr(0, 1)};
        const auto stated = sizes_.width_for(elements.size(), block.anchor);
        std::optional<int> width = stated ? std::optional(stated->value) : std::nullopt;
        width = source_.options.width ? source_.options.width : width;
        if (const MapShape* known = source_.known_at(block.anchor)) {
            width = known->size.width;
        }
        if (!(width > 0) || elements.size() % *width != 0 || !are_cells(elements)) {
            return false;
        }
        std::vector<TokenRow> rows;
        for (auto first = elements.begin(); first != elements.end(); first += *width) {
            rows.emplace_back(first, first + *width);
            const std::string_view cells = view_across(*first, rows.back().back());
            block.add_row(source_, HostRow::in(cells, cells, nullptr));
        }
        const std::string_view anchor = block.anchor;
        const bool is_guess = blocks_.empty() && !source_.options.width && !source_.known_maps;
        if (!keeps(std::move(block), rows, parent)) {
            return false;
        }
        if (is_guess) {
            source_.warn({source_.place(anchor), stated_width_remark(*width)});
        }
        return true;
    }

    bool is_like_a_map(std::span<const TokenRow> rows, std::string_view parent) const {
        const TokenGists gists(by_frequency(rows));
        const std::string names =
            fmt::format("{} {} {}", parent.substr(0, 100), tag_name_of(rows[0][0]),
                        source_.path.stem().native());
        if (!gists.token_around("")) {
            return looks_like_token_map(rows, names);
        }
        std::vector<TokenRow> short_rows(rows.begin(), rows.end());
        std::map<std::string_view, std::string> texts;
        for (TokenRow& row : short_rows) {
            for (std::string_view& cell : row) {
                cell = texts.try_emplace(cell, gists.of(cell)).first->second;
            }
        }
        return looks_like_token_map(short_rows, names);
    }

    bool keeps(HostBlock block, std::span<const TokenRow> rows, std::string_view parent) {
        const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
        const MapShape* known = source_.known_at(block.anchor);
        if (source_.known_maps ? known == nullptr || known->size != size
                               : !is_like_a_map(rows, parent)) {
            return false;
        }
        block.name = parent;
        block.start = block.anchor;
        block.stated_width = sizes_.digits_of(true, size.width, block.anchor);
        block.stated_height = sizes_.digits_of(false, size.height, block.anchor);
        source_.at(block.anchor, [&] { give_tokens(block, xml_syntax); });
        blocks_.add(std::move(block));
        return true;
    }

    const Source& source_;
    StatedSizes sizes_;
    HostBlocks blocks_;
};

std::vector<HostBlock> find_xml_maps(const Source& source) {
    std::vector<HostBlock> blocks = XmlFinder(source).find();
    drop_shared_sizes(blocks, source);
    return blocks;
}

bool claims_xml(const Source& source) {
    constexpr std::size_t largest = 1 << 22;
    const std::string_view head = trimmed(without_bom(head_of(source.text)));
    // Tiled's own XML may have an element to each cell too.
    if (!head.starts_with('<') || contains(head, "tilewidth=") || source.text.size() > largest ||
        find_invalid_utf8(source.text) != std::string_view::npos) {
        return false;
    }
    try {
        return !find_xml_maps({.path = source.path, .text = source.text, .options = source.options})
                    .empty();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

const Format& xml_format() {
    static const Format format =
        hosted<find_xml_maps>({.name = "xml",
                               .summary = "XML with an element to each cell",
                               .is_mostly_other = true,
                               .claims = claims_xml});
    return format;
}

}  // namespace glyphmap
