#include "glyphmap/formats/formats.hpp"

#include "glyphmap/formats/ansi.hpp"
#include "glyphmap/formats/json.hpp"
#include "glyphmap/formats/txt.hpp"
#include "glyphmap/level/text.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {

namespace {

const Format* format_with_extension(std::string_view extension) {
    const auto all = formats();
    const auto found = std::ranges::find(all, extension, &Format::extension);
    return extension.empty() || found == all.end() ? nullptr : &*found;
}

}  // namespace

std::span<const Format> formats() {
    static const std::array all{json_format(), json_rows_format(), json_matrix_format(),
                                txt_format(), ansi_format()};
    return all;
}

std::vector<std::string> format_names() {
    std::vector<std::string> names;
    for (const Format& format : formats()) {
        names.emplace_back(format.name);
    }
    return names;
}

const Format& format_named(std::string_view name) {
    const auto all = formats();
    const auto found = std::ranges::find(all, lower_case(name), &Format::name);
    if (found == all.end()) {
        throw Error("there is no format named {}; choose {}", name, listed(format_names()));
    }
    return *found;
}

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(path.extension().native());
}

const Format& format_to_read(const Source& source) {
    if (source.flags.contains("from")) {
        return format_named(flag_value(source.flags, "from"));
    }
    if (const Format* format = format_with_extension(extension_of(source.path))) {
        return *format;
    }
    for (const Format& format : formats()) {
        if (format.recognizes != nullptr && format.recognizes(source.text)) {
            return format;
        }
    }
    return format_named("txt");
}

const Format& format_to_write(const std::filesystem::path& path, const Flags& flags) {
    if (flags.contains("to")) {
        return format_named(flag_value(flags, "to"));
    }
    const std::string extension = extension_of(path);
    if (const Format* format = format_with_extension(extension.empty() ? ".txt" : extension)) {
        return *format;
    }
    throw Error(Place{path}, "no format has the extension {}; choose one with --to: {}", extension,
                listed(format_names()));
}

}  // namespace glyphmap
