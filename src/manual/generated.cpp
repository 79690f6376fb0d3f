#include "glyphmap/manual/generated.hpp"

#include "glyphmap/app/manager.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/storage/files.hpp"

#include <algorithm>

namespace glyphmap {

std::vector<GeneratedFile> generated_files(const std::filesystem::path& root) {
    const Manager manager(nullptr);
    const GameData& defaults = manager.game().data();
    std::vector<GeneratedFile> files{
        {root / "docs/glyphmap.1", man_page(defaults)},
        {root / "scripts/completions/glyphmap.bash", bash_completion()},
        {root / "scripts/completions/_glyphmap", zsh_completion()},
        {root / "scripts/completions/glyphmap.fish", fish_completion()}};
    for (const std::string& name : folder_entries(root / "docs")) {
        if (name.ends_with(".md")) {
            files.push_back(
                {root / "docs" / name, with_tables(read_file(root / "docs" / name), defaults)});
        }
    }
    return files;
}

std::string synopsis(const Subcommand& subcommand) {
    std::string text(trimmed(fmt::format("glyphmap {}", subcommand.name)));
    for (const OperandSpec& operand : subcommand.operands) {
        text += fmt::format(fmt::runtime(operand.is_optional() ? " [{}]{}" : " {}{}"), operand.name,
                            operand.repeats() ? "..." : "");
    }
    return text;
}

std::string flag_synopsis(const FlagSpec& flag) {
    return std::string(
        trimmed(fmt::format("{}--{} {}", flag.letter != 0 ? fmt::format("-{}, ", flag.letter) : "",
                            flag.name, flag.value)));
}

std::vector<std::pair<FlagSpec, std::vector<std::string>>> all_flags() {
    std::vector<std::pair<FlagSpec, std::vector<std::string>>> flags;
    for (const Subcommand& subcommand : subcommands()) {
        for (const FlagSpec& flag : subcommand.flags()) {
            auto known = std::ranges::find(flags, flag.name,
                                           [](const auto& each) { return each.first.name; });
            known = known == flags.end() ? flags.insert(known, {flag, {}}) : known;
            known->second.emplace_back(subcommand.name.empty() ? "editing" : subcommand.name);
        }
    }
    return flags;
}

}  // namespace glyphmap
