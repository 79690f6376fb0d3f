#include "glyphmap/app/program.hpp"

#include <csignal>
#include <string>
#include <tuple>
#include <vector>

int main(int argc, char** argv) {
    // Past a file size limit, a write should fail and be reported, not end the program.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    return glyphmap::run_program(std::vector<std::string>(argv + 1, argv + argc));
}
