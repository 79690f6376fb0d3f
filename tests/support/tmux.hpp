// The built binary in a real tmux, on a socket of its own.
#pragma once

#include "support/support.hpp"

#include <functional>

namespace glyphmap {

class Tmux {
public:
    /// Starts a shell in the current folder, in which `$G` is the binary.
    explicit Tmux(Size size, const Words& environment = {});
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;
    ~Tmux();

    std::string command(Words arguments) const;
    /// Sends bytes as they are.
    void type(const std::string& bytes) const;
    std::string screen(bool with_colors = false) const;
    std::string format(const std::string& name) const;

    /// Each fails the test, showing the screen, if it does not come true in time.
    void wait_until(const std::function<bool()>& condition, const std::string& what) const;
    void wait_for(const std::string& text) const;
    void wait_for_shell() const;

private:
    std::string socket_;
};

}  // namespace glyphmap
