#include "glyphmap/game/binder.hpp"

#include "glyphmap/game/arguments.hpp"

#include <algorithm>

namespace glyphmap {

bool begins_with(const Keys& keys, const Keys& start) {
    return start.size() <= keys.size() && std::equal(start.begin(), start.end(), keys.begin());
}

void Binder::bind(Binding binding) {
    std::vector<Binding>& of_mode = bindings_[binding.mode];
    std::erase_if(of_mode, [&](const Binding& old) {
        return begins_with(old.keys, binding.keys) || begins_with(binding.keys, old.keys);
    });
    if (binding.call) {
        of_mode.push_back(std::move(binding));
    }
}

std::span<const Binding> Binder::bindings(std::string_view mode) const {
    const auto found = bindings_.find(mode);
    return found != bindings_.end() ? found->second : std::span<const Binding>();
}

bool Binder::is_bound(std::string_view mode, const Keys& keys) const {
    const Binding* binding = find({mode}, keys);
    return binding != nullptr && binding->mode == mode;
}

/// The binding that these keys complete or begin.
const Binding* Binder::find(const Modes& modes, const Keys& keys) const {
    const auto find_in = [&](std::string_view mode) -> const Binding* {
        const auto all = bindings(mode);
        const auto found = std::ranges::find_if(
            all, [&](const Binding& binding) { return begins_with(binding.keys, keys); });
        return found != all.end() ? &*found : nullptr;
    };
    for (const std::string_view mode : modes) {
        if (const Binding* binding = find_in(mode)) {
            return binding;
        }
    }
    return find_in("all");
}

Binder::Match Binder::match(const Modes& modes, const Keys& keys) const {
    if (const Binding* exact = find(modes, keys)) {
        return exact->keys == keys ? Match{exact->call} : Match{.is_prefix = true};
    }
    Keys wildcard = keys;
    wildcard.back() = Key(Special::any_glyph);
    const Binding* binding = find(modes, wildcard);
    const auto glyph = keys.back().glyph();
    if (!glyph || binding == nullptr || !binding->call) {
        return {};
    }
    Invocation call = *binding->call;
    call.arguments.push_back(to_argument(glyph));
    return {call};
}

std::vector<const Binding*> Binder::reachable(const Modes& modes) const {
    std::vector<const Binding*> found;
    for (const std::string_view mode : modes) {
        for (const Binding& binding : bindings(mode)) {
            if (find(modes, binding.keys) == &binding) {
                found.push_back(&binding);
            }
        }
    }
    return found;
}

std::optional<Keys> Binder::keys_for(const Modes& modes, std::string_view line) const {
    for (const std::string_view mode : modes) {
        for (const Binding& binding : bindings(mode)) {
            if (line.starts_with(binding.call->name) && to_string(*binding.call) == line &&
                find(modes, binding.keys) == &binding) {
                return binding.keys;
            }
        }
    }
    return std::nullopt;
}

std::vector<Invocation> Binder::hooks(const std::string& event) const {
    const auto found = hooks_.find(event);
    return found == hooks_.end() ? std::vector<Invocation>() : found->second;
}

}  // namespace glyphmap
