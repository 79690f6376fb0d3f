#include "glyphmap/formats/json/json_value.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/level/limits.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glyphmap {

namespace {

using Json = nlohmann::ordered_json;

/// Checks the syntax and the depth, and builds nothing.
class JsonChecker : public nlohmann::json_sax<Json> {
public:
    explicit JsonChecker(const Source& source) : source_(source) {}

    bool null() override { return passed(4); }
    bool boolean(bool /*value*/) override { return passed(4); }
    bool number_integer(number_integer_t /*value*/) override { return passed(1); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return passed(1); }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return passed(text.size());
    }
    bool string(string_t& value) override { return passed(value.size() + 2); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& name) override { return string(name); }
    bool start_object(std::size_t /*size*/) override { return descend(1); }
    bool end_object() override { return descend(-1); }
    bool start_array(std::size_t /*size*/) override { return descend(1); }
    bool end_array() override { return descend(-1); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& failure) override {
        // The library's text reads "[id] parse error at ...: ... - cause; last read: '...'".
        std::string_view cause = failure.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 120));
        const std::size_t offset =
            std::min(std::max<std::size_t>(position, 1) - 1, source_.text.size());
        throw Error(source_.place(source_.text.substr(offset)), "broken JSON: {}", cause);
    }

private:
    /// The library does not say where it is, so progress counts the least that each token takes.
    bool passed(std::size_t length) {
        constexpr std::int64_t interval = 1 << 16;
        const std::int64_t before =
            std::exchange(seen_, seen_ + static_cast<std::int64_t>(length) + 1);
        if (before / interval != seen_ / interval) {
            source_.progress.report(before, std::ssize(source_.text));
        }
        return true;
    }

    bool descend(int levels) {
        depth_ += levels;
        if (depth_ > max_nesting) {
            throw Error(Place{source_.path}, "JSON is nested past the limit of {} levels",
                        max_nesting);
        }
        return true;
    }

    const Source& source_;
    int depth_ = 0;
    std::int64_t seen_ = 0;
};

bool is_json_filler(char byte) {
    return static_cast<unsigned char>(byte) <= ' ' || byte == ',' || byte == ':';
}

/// With its quotes. A quote after an odd number of backslashes is a part of it.
std::size_t json_string_length(std::string_view text) {
    for (std::size_t at = text.find('"', 1); at != std::string_view::npos;
         at = text.find('"', at + 1)) {
        if (text[at - 1] != '\\' || (at - text.find_last_not_of('\\', at - 1)) % 2 == 1) {
            return at + 1;
        }
    }
    return text.size();
}

/// The length of the value that `text` begins with.
std::size_t json_value_length(std::string_view text) {
    if (text.starts_with('"')) {
        return json_string_length(text);
    }
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '"') {
            at += json_string_length(text.substr(at)) - 1;
        } else if (byte == '[' || byte == '{') {
            ++depth;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (depth > 0 || (at + 1 < text.size() && !is_json_filler(text[at + 1]))) {
            continue;
        }
        if (depth <= 0) {
            return std::min(at + 1, text.size());
        }
    }
    return text.size();
}

}  // namespace

JsonValue JsonValue::parse(const Source& source) {
    // The library takes a NUL for the end of the text.
    if (const std::size_t nul = source.text.find('\0'); nul != std::string_view::npos) {
        throw Error(source.place(source.text.substr(nul)),
                    "broken JSON: a NUL byte; if the file is UTF-16, say so with --encoding");
    }
    JsonChecker checker(source);
    Json::sax_parse(source.text, &checker);
    return unchecked(source);
}

JsonValue JsonValue::unchecked(const Source& source) {
    return {source, trimmed(without_bom(source.text))};
}

Error JsonValue::expected(std::string_view what) const {
    constexpr std::size_t shown = 24;
    const std::u32string start =
        to_glyphs(text_.substr(0, std::min(text_.find_first_of("\r\n"), 4 * shown)));
    const std::string found = to_utf8(std::u32string_view(start).substr(0, shown));
    return {place(), "expected {}, but found {}{}", what, found,
            found.size() < text_.size() ? "..." : ""};
}

std::string JsonValue::string() const {
    if (!is_string()) {
        throw expected("a string");
    }
    return text_.find('\\') == std::string_view::npos ? std::string(inside())
                                                      : Json::parse(text_).get<std::string>();
}

std::int64_t JsonValue::integer() const {
    // Some programs write every number with a fraction, as in 3.0.
    const std::string_view digits =
        text_.ends_with(".0") ? text_.substr(0, text_.size() - 2) : text_;
    const auto number = parse_number<std::int64_t>(digits);
    if (!number) {
        throw expected("a whole number");
    }
    return *number;
}

int JsonValue::integer(int least, int most) const {
    const std::int64_t number = integer();
    if (number < least || number > most) {
        throw expected(fmt::format("a number from {} to {}", least, most));
    }
    return static_cast<int>(number);
}

bool JsonValue::boolean() const {
    if (text_ != "true" && text_ != "false") {
        throw expected("true or false");
    }
    return text_ == "true";
}

std::string JsonValue::compact() const {
    if (!is_object() && !is_array()) {
        return std::string(text_);
    }
    std::string text(1, text_.front());
    int index = 0;
    for (Iterator item(*source_, inside()); item != end(); ++item, ++index) {
        if (index > 0) {
            text += is_object() && index % 2 == 1 ? ": " : ", ";
        }
        text += (*item).compact();
    }
    return text += text_.back();
}

JsonValue::Iterator::Iterator(const Source& source, std::string_view rest)
    : source_(&source), rest_(rest) {
    ++*this;
}

JsonValue::Iterator& JsonValue::Iterator::operator++() {
    rest_.remove_prefix(std::ranges::find_if_not(rest_, is_json_filler) - rest_.begin());
    current_ = rest_.substr(0, json_value_length(rest_));
    rest_.remove_prefix(current_.size());
    return *this;
}

JsonValue::Iterator JsonValue::begin() const {
    if (!is_array()) {
        throw expected("a list");
    }
    return {*source_, inside()};
}

std::vector<JsonValue> JsonValue::tuple(std::size_t count, std::string_view shape) const {
    std::vector<JsonValue> items;
    for (Iterator item(*source_, is_array() ? inside() : "");
         item != end() && items.size() <= count; ++item) {
        items.push_back(*item);
    }
    if (items.size() != count) {
        throw expected(shape);
    }
    return items;
}

JsonObject::JsonObject(const JsonValue& value) : value_(value) {
    if (!value.is_object()) {
        throw value.expected("an object");
    }
    for (JsonValue::Iterator item(value.source(), value.inside()); item != JsonValue::end();
         ++item) {
        const JsonValue key = *item;
        members_.push_back({key.string(), key, *++item});
    }
}

std::optional<JsonValue> JsonObject::find(std::string_view name) const {
    const auto found = std::find_if(members_.rbegin(), members_.rend(),
                                    [&](const Member& member) { return member.name == name; });
    return found == members_.rend() || found->value.is_null() ? std::nullopt
                                                              : std::optional(found->value);
}

JsonValue JsonObject::required(std::string_view name) const {
    const auto found = find(name);
    if (!found) {
        throw Error(value_.place(), "this object has no \"{}\"; add it", name);
    }
    return *found;
}

std::string JsonObject::string_or(std::string_view name, std::string_view otherwise) const {
    const auto found = find(name);
    return found ? found->string() : std::string(otherwise);
}

int JsonObject::integer_or(std::string_view name, int least, int most, int otherwise) const {
    const auto found = find(name);
    return found ? found->integer(least, most) : otherwise;
}

bool JsonObject::boolean_or(std::string_view name, bool otherwise) const {
    const auto found = find(name);
    return found ? found->boolean() : otherwise;
}

JsonFields JsonObject::fields_except(std::initializer_list<std::string_view> known) const {
    JsonFields fields;
    for (const Member& member : members_) {
        if (std::ranges::find(known, member.name) == known.end()) {
            fields.emplace_back(member.name, member.value.compact());
        }
    }
    return fields;
}

bool looks_like_json(std::string_view text) {
    std::string start;
    for (const char byte : without_bom(text).substr(0, 4096)) {
        if (std::string_view(" \t\r\n").find(byte) == std::string_view::npos) {
            start += byte;
        }
    }
    return start == "{}" || start == "[]" ||
           std::ranges::any_of(std::array{"{\"", "[\"", "[[\"", "[{\""},
                               [&](const char* opening) { return start.starts_with(opening); });
}

}  // namespace glyphmap
