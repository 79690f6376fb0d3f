// The maps of a file as entries, which are added, taken out and put in another order.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

/// It speaks of the bytes that the document was read from, and the document must outlive it. Each
/// change returns the file's new bytes, or throws an `Error` that says why it is not safe.
class EntryList {
public:
    explicit EntryList(const Document& document);
    EntryList(const EntryList&) = delete;
    EntryList& operator=(const EntryList&) = delete;
    ~EntryList() = default;

    bool empty() const { return entries_.empty(); }
    const MapEntry& operator[](std::size_t map) const { return entries_[map]; }
    bool allows(Arrangement arrangement, std::size_t map) const;
    void require(Arrangement arrangement, std::size_t map) const;
    /// Whether nothing but blanks and a comma lies between a map and the next.
    bool touches_next(std::size_t map) const;

    std::string with_added(std::size_t after, const std::string& text) const;
    std::string with_replaced(std::size_t map, std::string text) const;
    std::string without(std::size_t map) const;
    /// `order` has the old position of each map. The text between the entries stays where it is.
    std::string in_order(std::span<const std::size_t> order) const;

private:
    const Document& document_;
    std::string storage_;
    Source source_;
    std::vector<MapEntry> entries_;
};

}  // namespace glyphmap
