#include "glyphmap/document/parting.hpp"

#include "glyphmap/base/diagnostic.hpp"
#include "glyphmap/base/text.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {
namespace {

struct NamedParting {
    std::string_view name;
    Parting parting;
};

constexpr auto named_partings = std::to_array<NamedParting>({{"spaces", Parting::spaces},
                                                             {"commas", Parting::commas},
                                                             {"semicolons", Parting::semicolons},
                                                             {"bars", Parting::bars},
                                                             {"colons", Parting::colons},
                                                             {"hashes", Parting::hashes},
                                                             {"alternate", Parting::alternate},
                                                             {"2", Parting::pairs},
                                                             {"3", Parting::triples},
                                                             {"4", Parting::fours}});

}  // namespace

std::vector<std::string> parting_names() {
    std::vector<std::string> names(named_partings.size());
    std::ranges::transform(named_partings, names.begin(), &NamedParting::name);
    return names;
}

std::string to_string(Parting parting) {
    const auto* const found = std::ranges::find(named_partings, parting, &NamedParting::parting);
    return std::string(found != named_partings.end() ? found->name : "nothing");
}

Parting parse_parting(std::string_view name) {
    const auto* const found =
        std::ranges::find(named_partings, lower_case(name), &NamedParting::name);
    if (found == named_partings.end()) {
        throw Error("--cells takes {}, not {}", listed(parting_names()), name);
    }
    return found->parting;
}

}  // namespace glyphmap
