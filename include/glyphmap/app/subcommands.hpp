// What each subcommand does. Each returns the exit status, or throws an `Error`.
#pragma once

#include "glyphmap/app/request.hpp"
#include "glyphmap/level/document.hpp"

#include <span>
#include <string>

namespace glyphmap {

inline constexpr int exit_failure = 2;

int edit_subcommand(const Request& request);
int run_subcommand(const Request& request);
int convert_subcommand(const Request& request);
int generate_subcommand(const Request& request);
int recover_subcommand(const Request& request);
int show_subcommand(const Request& request);
int info_subcommand(const Request& request);

/// The whole program: runs a command line, without the program's name, and reports any error.
int run_program(std::span<const std::string> arguments);

/// One line on standard error.
void complain(std::string_view line);

}  // namespace glyphmap
