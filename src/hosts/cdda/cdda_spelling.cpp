#include "hosts/cdda/cdda_spelling.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_text.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

struct Cluster {
    std::u32string points;
    std::string_view bytes;
};

Cluster first_cluster(std::string_view bytes) {
    const Spelling& json = *json_spelling();
    Cluster cluster;
    for (std::string_view rest = bytes; !rest.empty();) {
        const Letter letter = json.read(rest);
        if (!cluster.points.empty() && (letter.glyph < 0x80 || !is_combining(letter.glyph))) {
            break;
        }
        cluster.points += letter.glyph;
        rest.remove_prefix(letter.bytes.size());
        cluster.bytes = bytes.substr(0, bytes.size() - rest.size());
    }
    return cluster;
}

bool is_plain(std::string_view text) {
    return !contains(text, "\\u") && std::ranges::none_of(text, [](char byte) {
        return static_cast<unsigned char>(byte) >= 0x80;
    });
}

class Clusters {
public:
    /// The file's own letters go before those of any palette.
    void take_from(std::string_view text, bool is_own) {
        std::set<std::u32string> found;
        while (!text.empty()) {
            // What is between ASCII letters need not be looked at.
            while (text.size() > 1 && text[0] != '\\' && text[1] != '\\' &&
                   ((text[0] | text[1]) & 0x80) == 0) {
                text.remove_prefix(1);
            }
            const Cluster cluster = first_cluster(text);
            text.remove_prefix(cluster.bytes.size());
            if (cluster.points.size() > 1) {
                found.insert(cluster.points);
            } else if (is_own && cluster.points[0] >= 0x80) {
                whole_.insert(cluster.points[0]);
            }
        }
        for (const std::u32string& points : found) {
            by_glyph_.try_emplace(glyph_of(points), points);
        }
    }

    char32_t glyph_of(const std::u32string& points) const {
        constexpr char32_t private_use = 0xf0000;
        constexpr std::uint32_t private_count = 0xfffe;
        if (const auto glyph = points.size() == 1 ? points[0] : composed(points);
            glyph && (points.size() == 1 || !whole_.contains(*glyph))) {
            return *glyph;
        }
        std::uint32_t sum = 0;
        for (const char32_t point : points) {
            sum = sum * 1021 + point;
        }
        return private_use + sum % private_count;
    }

    std::u32string points_of(char32_t glyph) const {
        return by_glyph_.contains(glyph) ? by_glyph_.at(glyph) : std::u32string(1, glyph);
    }

private:
    std::set<char32_t> whole_;
    std::map<char32_t, std::u32string> by_glyph_;
};

}  // namespace

SharedSpelling cdda_spelling(const Source& source, const CddaData* data) {
    const auto clusters = std::make_shared<Clusters>();
    if (!is_plain(source.text)) {
        clusters->take_from(source.text, true);
    }
    for (const auto& folder : data != nullptr && data->has_game()
                                  ? data->folders()->list
                                  : std::span<const std::shared_ptr<const DataFolder>>()) {
        clusters->take_from(folder->marked_letters_for(source.text), false);
    }
    Spelling spelling = *json_spelling();
    spelling.read = [clusters](std::string_view bytes) {
        const Cluster cluster = first_cluster(bytes);
        return Letter{clusters->glyph_of(cluster.points), cluster.bytes};
    };
    spelling.spell = [clusters](char32_t glyph) {
        std::string bytes;
        std::ranges::for_each(clusters->points_of(glyph),
                              [&](char32_t point) { bytes += json_spelling()->spell(point); });
        return bytes;
    };
    spelling.refusal = [](char32_t glyph) {
        return glyph_width(glyph) == 2
                   ? "Cataclysm takes no double-width glyphs"
                   : (is_combining(glyph)
                          ? "to Cataclysm a combining mark is a part of the letter before it"
                          : "");
    };
    return std::make_shared<const Spelling>(std::move(spelling));
}

std::optional<char32_t> glyph_of_key(const JsonObject::Member& member, const Spelling& spelling) {
    if (member.name.size() == 1) {
        return is_printable_ascii(member.name) ? std::optional<char32_t>(member.name[0])
                                               : std::nullopt;
    }
    const std::string_view bytes = member.key.inside();
    const Letter letter = bytes.empty() ? Letter{} : spelling.read(bytes);
    return letter.bytes.size() == bytes.size() && is_glyph(letter.glyph) &&
                   spelling.spell(letter.glyph) == member.name
               ? std::optional(letter.glyph)
               : std::nullopt;
}

}  // namespace glyphmap
