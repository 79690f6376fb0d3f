#include "hosts/xml/xml_spelling.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {
namespace {

constexpr auto xml_entities = std::to_array<Letter>(
    {{U'<', "&lt;"}, {U'>', "&gt;"}, {U'&', "&amp;"}, {U'"', "&quot;"}, {U'\'', "&apos;"}});

Letter read_xml_letter(std::string_view bytes) {
    const auto* const entity = std::ranges::find_if(
        xml_entities, [&](const Letter& each) { return bytes.starts_with(each.bytes); });
    return entity != xml_entities.end()
               ? Letter{entity->glyph, bytes.substr(0, entity->bytes.size())}
               : Spelling::read_plain(bytes);
}

std::string spell_xml_letter(char32_t glyph) {
    const auto* const entity = std::ranges::find(xml_entities, glyph, &Letter::glyph);
    return entity != xml_entities.end() ? std::string(entity->bytes) : Spelling::spell_plain(glyph);
}

}  // namespace

SharedSpelling XmlSpellings::at(std::string_view row) {
    static const auto escaped = std::make_shared<const Spelling>(
        Spelling{.read = read_xml_letter, .special = "&", .spell = spell_xml_letter});
    static const auto raw = std::make_shared<const Spelling>(
        Spelling{.objection = [](std::string_view spelt, bool /*is_last*/) {
            return contains(spelt, cdata_end) ? "]]> would end its CDATA section" : "";
        }});
    passed_ = view_between(passed_, row);
    // One past the place, so that 0 is none.
    const std::size_t opened = passed_.rfind(cdata_start) + 1;
    const std::size_t closed = passed_.rfind(cdata_end) + 1;
    is_in_cdata_ = opened == closed ? is_in_cdata_ : opened > closed;
    return is_in_cdata_ ? raw : escaped;
}

}  // namespace glyphmap
