// Changes parts of a file's bytes and leaves all others as they are.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

/// Parts are given as views into the original text, and must not overlap.
class Splicer {
public:
    explicit Splicer(std::string_view original) : original_(original) {}

    void replace(std::string_view part, std::string text);

    void insert_after(std::string_view part, std::string text) {
        replace(part.substr(part.size()), std::move(text));
    }

    bool empty() const { return splices_.empty(); }
    std::string result() const;
    /// Where some parts of the original, which are in order, begin in the result.
    std::vector<std::size_t> offsets_of(std::span<const std::string_view> parts) const;

private:
    struct Splice {
        std::string_view part;
        std::string text;
    };

    std::vector<const Splice*> in_order() const;

    std::string_view original_;
    std::vector<Splice> splices_;
};

/// `whole` with one part of it replaced.
std::string with_part(std::string_view whole, std::string_view part, std::string text);

/// From the start of `first` to the end of `last`.
std::string_view view_across(std::string_view first, std::string_view last);
/// From the end of `first` to the start of `last`.
std::string_view view_between(std::string_view first, std::string_view last);

/// `whole` with its list of `old_items` (views into it) replaced by `new_items`. What stood before,
/// between and after the old items stays; `separator` goes wherever there was nothing to keep.
/// `added_before` says how many of the new items come before the first old one.
std::string relisted(std::string_view whole, std::span<const std::string_view> old_items,
                     std::span<const std::string> new_items, std::string_view separator,
                     int added_before = 0);

}  // namespace glyphmap
