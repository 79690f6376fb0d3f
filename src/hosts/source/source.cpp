// Decides which of the strings and arrays in source code are its maps.
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/line_index.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/dialect.hpp"
#include "hosts/source/candidates.hpp"
#include "hosts/source/doubtful_maps.hpp"
#include "hosts/source/list_doubts.hpp"
#include "hosts/source/source_entries.hpp"
#include "hosts/source/source_pieces.hpp"
#include "hosts/source/strangers.hpp"
#include "hosts/text/text_blocks.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace glyphmap {
namespace {

using Verdict = Candidate::Verdict;

const char* first_byte_of(const Candidate& candidate) {
    return start_of(candidate.block.anchor);
}

const char* byte_after(const Candidate& candidate) {
    const HostBlock& block = candidate.block;
    return std::max(end_of(block.anchor),
                    block.rows.empty() ? nullptr : start_of(block.rows.back().close));
}

/// The quoted cells of an array are strings too, and no map of their own.
std::vector<Candidate> all_candidates(const CodeSearch& search) {
    std::vector<Candidate> all = array_candidates(search);
    take_siblings(all);
    std::map<const char*, const char*> arrays_by_end;
    for (const Candidate& array : all) {
        if (array.verdict == Verdict::map) {
            arrays_by_end[byte_after(array)] = first_byte_of(array);
        }
    }
    for (Candidate& strings : string_candidates(search)) {
        const auto array = arrays_by_end.upper_bound(first_byte_of(strings));
        if (array == arrays_by_end.end() || array->second >= byte_after(strings)) {
            all.push_back(std::move(strings));
        }
    }
    std::ranges::stable_sort(all, {}, [](const Candidate& each) { return first_byte_of(each); });
    return all;
}

struct SourceReading {
    std::vector<HostBlock> blocks;
    std::vector<Remark> remarks;
};

/// `--map` takes nothing more if a map has that name already.
std::string remark_on(const Candidate& candidate, const std::set<std::string_view>& names_of_maps) {
    const std::string_view name = candidate.block.spelt_name;
    if (candidate.verdict == Verdict::map) {
        return candidate.remark;
    }
    const bool has_flag =
        candidate.can_be_asked_for && !name.empty() && !names_of_maps.contains(name);
    return fmt::format("passed over {}: {}{}", name.empty() ? "these rows" : name, candidate.remark,
                       has_flag ? fmt::format("; --map {} takes it", name) : "");
}

SourceReading read_code(const CodeSearch& search) {
    std::vector<Candidate> candidates = all_candidates(search);
    settle_doubts(candidates);
    doubt_strangers(candidates, search);
    std::set<std::string_view> names_of_maps;
    for (const Candidate& each : candidates) {
        names_of_maps.insert(each.verdict == Verdict::map ? each.block.spelt_name : "");
    }
    HostBlocks blocks(search.source);
    SourceReading reading;
    for (Candidate& candidate : candidates) {
        HostBlock& block = candidate.block;
        const std::string_view name = block.spelt_name;
        if (!candidate.remark.empty()) {
            reading.remarks.push_back({block.anchor, remark_on(candidate, names_of_maps)});
        }
        if (candidate.verdict == Verdict::map) {
            block.name = name;
            block.start = name.empty() || (!blocks.empty() && blocks.back().name == name)
                              ? block.anchor
                              : name;
            block.host.aliases = {std::string(candidate.nearest)};
            blocks.add(std::move(block));
        }
    }
    reading.blocks = blocks.take();
    return reading;
}

/// Each kind of remark is made once, and only the first few.
void make_remarks(const Source& source, const SourceReading& reading) {
    constexpr std::size_t most = 5;
    std::set<std::string_view> made;
    for (const auto& [place, text] : reading.remarks) {
        if (reading.blocks.empty()) {
            throw NoMapFound(source.place(place), text);
        }
        if (made.size() < most && made.insert(text).second) {
            source.warn({source.place(place), text});
        }
    }
}

std::vector<HostBlock> find_code_maps(const Source& source) {
    const Language& language = language_of(extension_of(source.path));
    Outline outline;
    const std::vector<Literal> literals = literals_in(source, language, &outline);
    const StatedSizes sizes(source.text);
    SourceReading reading = read_code({source, language, {}, sizes, literals, outline});
    std::set<std::string> missing(source.options.wanted_maps.begin(),
                                  source.options.wanted_maps.end());
    missing.erase("");
    std::erase_if(missing, [](const std::string& name) { return parse_number(name).has_value(); });
    for (const HostBlock& block : reading.blocks) {
        missing.erase(block.name);
        missing.erase(block.host.aliases[0]);
    }
    if (!missing.empty() && !source.known_maps) {
        reading = read_code({source, language, missing, sizes, literals, outline});
    }
    if (reading.blocks.empty() && language.has_bare_rows) {
        reading.blocks = text_blocks(source).blocks;
        std::erase_if(reading.blocks, [&](const HostBlock& block) {
            // The rows of a string that was passed over are no more of a map without its quotes.
            const auto next =
                std::ranges::upper_bound(reading.remarks, block.anchor.data(), {},
                                         [](const auto& remark) { return remark.place.data(); });
            return next != reading.remarks.begin() && block.anchor.data() < next[-1].place.end();
        });
    } else if (!reading.blocks.empty()) {
        drop_shared_sizes(reading.blocks, source);
        const std::vector<SourcePiece> pieces =
            pieces_of(source.text, language, outline, reading.blocks);
        name_by_pieces(reading.blocks, pieces, language);
        const auto remarks = std::back_inserter(reading.remarks);
        std::ranges::move(doubts_about_rows(outline, reading.blocks), remarks);
        std::ranges::move(doubts_about_items(outline, reading.blocks, pieces, reading.remarks),
                          remarks);
    }
    if (const auto width = source.options.width;
        width && std::ranges::none_of(reading.blocks, [&](const HostBlock& block) {
            return std::cmp_equal(block.rows[0].spelling->letters(block.rows[0].cells).size(),
                                  *width);
        })) {
        reading.remarks.insert(
            reading.remarks.begin(),
            {source.text.substr(0, 0),
             fmt::format("no string or flat array makes a map that is {} wide", *width)});
    }
    make_remarks(source, reading);
    return std::move(reading.blocks);
}

/// In a language that is not known, rows in quotes or brackets with a comma after each.
bool looks_like_code(std::string_view bytes) {
    int in_a_row = 0;
    std::string_view rest = without_bom(head_of(bytes));
    if (trimmed(rest).starts_with('[') || trimmed(rest).starts_with('{') ||
        trimmed(rest).starts_with('"')) {
        return false;  // That is JSON or CSV.
    }
    while (!rest.empty() && in_a_row < 2) {
        const std::string_view line = trimmed(take_line(rest));
        const bool is_row =
            line.size() > 5 && line.ends_with(',') &&
            has_word("\"\" '' [] {} ()", std::string{line.front(), line[line.size() - 2]});
        in_a_row = is_row ? in_a_row + 1 : 0;
    }
    return in_a_row == 2;
}

/// A text file may be nothing but lists, as a program printed them or will evaluate them.
bool is_list_in_text(const Source& source) {
    constexpr std::size_t largest = 1 << 20;
    const std::string_view text = trimmed(without_bom(source.text));
    const std::string_view head = text.substr(0, text.find('\n'));
    const bool opens_list =
        has_word("[ {", text.substr(0, 1)) || contains(head, "= {") || contains(head, "= [");
    if (source.options.verbatim || text.size() > largest || !opens_list ||
        !has_word("] } , ;", text.substr(text.size() - 1)) || !contains(text, ",") ||
        find_invalid_utf8(text) != std::string_view::npos) {
        return false;
    }
    try {
        return !find_code_maps({.path = source.path, .text = source.text}).empty();
    } catch (const Error&) {
        return false;
    }
}

bool is_txt(const Source& source) {
    return extension_of(source.path) == ".txt";
}

bool claims_source(const Source& source) {
    return (!is_txt(source) && looks_like_code(source.text)) || is_list_in_text(source);
}

std::vector<HostBlock> find_source_maps(const Source& source) {
    std::vector<HostBlock> blocks = find_code_maps(source);
    if (is_txt(source) && source.options.from == nullptr && !blocks.empty()) {
        source.warn({source.place(blocks[0].anchor),
                     "took the text for a list, as in code; --from txt takes every character as a "
                     "cell"});
    }
    return blocks;
}

}  // namespace

const Format& source_format() {
    static const Format format =
        hosted<find_source_maps, source_entries>({.name = "source",
                                                  .read_extensions = source_extensions(),
                                                  .shared_extensions = ".txt",
                                                  .summary = "Strings and arrays in source code",
                                                  .is_mostly_other = true,
                                                  .guesses_cells = true,
                                                  .fallback_for = ".json",
                                                  .claims = claims_source});
    return format;
}

}  // namespace glyphmap
