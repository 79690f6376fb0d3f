// What may be a map in source code, and how it is judged.
#pragma once

#include "hosts/host_block.hpp"
#include "hosts/source/source_literals.hpp"
#include "hosts/stated_sizes.hpp"

#include <set>

namespace glyphmap {

struct Candidate {
    /// An `unsure` one is a map if it is like another in the file, and an `unlikely` one only if it
    /// is named like one.
    enum class Verdict { map, unsure, unlikely, passed_over };

    HostBlock block;  ///< With its anchor and its `spelt_name`.
    std::string_view nearest;
    Verdict verdict = Verdict::map;
    /// For a map, the guess that was made in reading it; else why it was passed over. May be empty.
    std::string remark;
    bool is_among_levels = false;  ///< It is in a list, or a file, that is named like maps.
    bool can_be_asked_for =
        false;  ///< It was passed over, and `--map` with its name would take it.

    /// Its name without the number at the end.
    std::string_view stem() const;
    /// Its rows, and the cells of the first.
    std::pair<std::size_t, std::size_t> size() const;
};

/// What the finders share.
struct CodeSearch {
    const Source& source;
    const Language& language;
    std::set<std::string> wanted;  ///< The names to take whatever their rows look like.
    const StatedSizes& sizes;
    std::span<const Literal> literals;
    const Outline& outline;

    /// Whether it is a map without any guess; none if it takes one.
    std::optional<bool> is_given(std::string_view anchor, std::string_view name) const;
    /// The width into which to cut cells that follow each other: the one that is known, that
    /// `--width` gives, that the code states, or at which the rows of something with this name line
    /// up, for which that of the maps beside it is the best guess. A guess is noted in the
    /// candidate.
    std::optional<int> width_for(std::span<const std::string_view> cells, std::string_view name,
                                 Candidate& candidate, std::optional<int> beside = {}) const;
    /// The words that tell what something is for: its names, and the file's.
    std::string context_of(std::string_view name, std::string_view nearest) const;
};

std::vector<Candidate> string_candidates(const CodeSearch& search);
std::vector<Candidate> array_candidates(const CodeSearch& search);

}  // namespace glyphmap
