#include "support/tmux.hpp"

#include <chrono>
#include <iostream>
#include <thread>

namespace glyphmap {

Tmux::Tmux(Size size, const Words& environment) {
    // A server that has been told to end may still hold its socket.
    static int servers = 0;
    socket_ = fs::current_path().parent_path() / fmt::format("tmux-{}", ++servers);
    Words arguments{"new-session",  "-d",
                    "-x",           std::to_string(size.width),
                    "-y",           std::to_string(size.height),
                    "env",          fmt::format("G={}", GLYPHMAP_BINARY),
                    "LANG=C.UTF-8", "LC_ALL=",
                    "NO_COLOR=",    "TERM=tmux-256color",
                    "PS1=shell> "};
    arguments.insert(arguments.end(), environment.begin(), environment.end());
    arguments.insert(arguments.end(), {"bash", "--norc", "--noprofile", "--noediting", "+o",
                                       "history", ";", "set", "status", "off"});
    command(arguments);
    wait_for("shell>");
}

Tmux::~Tmux() {
    try {
        spawn({"tmux", "-S", socket_, "kill-server"});
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
    }
}

std::string Tmux::command(Words arguments) const {
    arguments.insert(arguments.begin(), {"tmux", "-u", "-f", "/dev/null", "-S", socket_});
    const Ran ran = spawn(arguments);
    if (ran.status != 0) {
        throw Error("tmux: {}", ran.err);
    }
    return ran.out;
}

void Tmux::type(const std::string& bytes) const {
    write_file(socket_ + ".keys", bytes);
    command({"load-buffer", "-b", "keys", socket_ + ".keys", ";", "paste-buffer", "-d", "-r", "-b",
             "keys"});
}

std::string Tmux::screen(bool with_colors) const {
    return command({"capture-pane", with_colors ? "-pe" : "-p"});
}

std::string Tmux::format(const std::string& name) const {
    return std::string(trimmed(command({"display-message", "-p", fmt::format("#{{{}}}", name)})));
}

void Tmux::wait_until(const std::function<bool()>& condition, const std::string& what) const {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            FAIL("waited in vain for " << what << " on this screen:\n" << screen());
        }
        std::this_thread::sleep_for(10ms);
    }
    SUCCEED(what);
}

void Tmux::wait_for(const std::string& text) const {
    wait_until([&] { return screen().find(text) != std::string::npos; }, text);
}

void Tmux::wait_for_shell() const {
    wait_until(
        [&] { return trimmed(screen()).ends_with("shell>") && format("alternate_on") == "0"; },
        "the shell");
}

}  // namespace glyphmap
