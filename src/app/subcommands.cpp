#include "glyphmap/app/subcommands.hpp"

#include "glyphmap/app/progress_bar.hpp"
#include "glyphmap/level/unicode.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

#include <cstdio>
#include <map>
#include <new>

namespace glyphmap {

void complain(std::string_view line) {
    erase_progress_bar();
    std::ignore = std::fputs(fmt::format("{}\n", printable(line)).c_str(), stderr);
}

int run_program(std::span<const std::string> arguments) {
    const std::map<std::string, int (*)(const Request&)> subcommands{
        {"", edit_subcommand},           {"run", run_subcommand},
        {"convert", convert_subcommand}, {"generate", generate_subcommand},
        {"recover", recover_subcommand}, {"show", show_subcommand},
        {"info", info_subcommand}};
    try {
        std::string answer;
        if (const auto request = parse_request(arguments, answer)) {
            return subcommands.at(request->subcommand)(*request);
        }
        write_file(standard_stream, answer);
        return 0;
    } catch (const Error& error) {
        complain(error.at({"glyphmap"}).what());
    } catch (const std::bad_alloc&) {
        complain("glyphmap: out of memory");
    } catch (const std::exception& failure) {
        complain(fmt::format("glyphmap: {}", failure.what()));
    }
    return exit_failure;
}

}  // namespace glyphmap
