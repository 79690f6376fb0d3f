#include "listeners/project/catalogue.hpp"

#include "glyphmap/base/text.hpp"
#include "listeners/files/maps.hpp"
#include "listeners/files/path_arguments.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

SharedListing listing_of(const Document& document) {
    ListedFile file{.path = document.path, .document = document.identity};
    file.maps.reserve(document.maps.size());
    std::ranges::transform(document.maps, std::back_inserter(file.maps), listed_map);
    return std::make_shared<const ListedFile>(std::move(file));
}

bool has_name(const ListedFile& file, const ListedMap& map, const std::string& name) {
    const bool is_file =
        file.maps.size() == 1 && (file.path == name || file.path.filename() == name ||
                                  (map.name.empty() && file.path.stem() == name));
    return is_file || map.name == name;
}

}  // namespace

std::string CatalogueEntry::label() const {
    const std::string& name = map < file->maps.size() ? file->maps[map].name : "";
    if (!name.empty()) {
        return name;
    }
    return file->path.empty() ? "new level" : file->path.filename().string();
}

std::vector<SharedListing> catalogue_of(const GameData& data) {
    std::vector<SharedListing> files =
        data.workspace.project ? data.workspace.project->files : std::vector<SharedListing>();
    for (const OpenDocument& open : data.documents) {
        const Document& document = open.document;
        if (data.workspace.project && document.path.empty() && !document.modified()) {
            continue;
        }
        const std::filesystem::path path = document.path.lexically_normal();
        const auto same = std::ranges::find_if(files, [&](const SharedListing& file) {
            return file->path.native().ends_with(path.filename().native()) &&
                   file->path.lexically_normal() == path;
        });
        if (same != files.end()) {
            *same = listing_of(document);
        } else {
            files.insert(std::ranges::find_if(files,
                                              [&](const SharedListing& file) {
                                                  return is_listed_before(path, file->path);
                                              }),
                         listing_of(document));
        }
    }
    return files;
}

Message with_whole_project(const GameData& data, Continuation next) {
    const SharedProject& project = data.workspace.project;
    return !project || project->is_whole ? next(data) : with_project_reread(data, std::move(next));
}

Message with_project_reread(const GameData& data, Continuation next) {
    if (!data.workspace.project) {
        return next(data);
    }
    return {.effect =
                ReadProject{*data.workspace.project,
                            [next = std::move(next)](const GameData& later, const SharedProject&) {
                                return next(later);
                            }}};
}

CatalogueEntry entry_named(const GameData& data, const std::string& name) {
    const Document& document = data.document();
    const auto is_named_so = [&](const Map& map) { return answers_to(map, name); };
    const bool is_own = !data.is_placeholder(document) &&
                        (parse_number(name) || std::ranges::any_of(document.maps, is_named_so));
    const std::vector<SharedListing> files =
        is_own ? std::vector<SharedListing>() : catalogue_of(data);
    if (is_own || (files.size() == 1 && files[0]->document == document.identity)) {
        return {listing_of(document), find_map(document, name)};
    }
    std::vector<CatalogueEntry> found;
    std::vector<std::string> places;
    std::vector<std::string> names;
    for (const SharedListing& file : files) {
        const auto map = std::ranges::find_if(
            file->maps, [&](const ListedMap& each) { return has_name(*file, each, name); });
        if (map != file->maps.end()) {
            found.push_back({file, static_cast<std::size_t>(map - file->maps.begin())});
            places.push_back(file->path);
        }
        for (std::size_t index = 0; index < file->maps.size(); ++index) {
            names.push_back(CatalogueEntry{file, index}.label());
        }
    }
    if (found.empty()) {
        throw Error("no file has a map named {}; {}", name,
                    suggestion(name, names, ":maps-panel lists them all"));
    }
    if (found.size() > 1) {
        throw Error(
            "{} have a map named {}, such as {} and {}; choose one in the Maps panel, or with "
            ":edit FILE --map NAME",
            counted(std::ssize(found), "file"), name, places[0], places[1]);
    }
    return found[0];
}

Invocation going_to(const GameData& data, const CatalogueEntry& entry) {
    const ListedFile& file = *entry.file;
    if (file.document == data.document().identity) {
        return {"map", {std::to_string(entry.map + 1)}};
    }
    if (file.path.empty()) {
        return continuing([entry](const GameData& later) {
            return switching_to(later, *entry.file->document, entry.map);
        });
    }
    Invocation edit{"edit", {literal_path(file.path)}};
    if (file.maps.size() > 1) {
        edit.options.read.map = file.reference_to(entry.map);
    }
    return edit;
}

}  // namespace glyphmap
