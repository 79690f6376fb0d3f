#include "hosts/source/source_literals.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/formats/splicer.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace glyphmap {
namespace {

bool is_word_byte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '$' ||
           byte == '@' || (byte & 0x80) != 0;
}

/// Whether a string holds lists in JSON, without any escape that would have to be read twice.
bool is_plain_json(std::string_view text) {
    return has_word("[ {", trimmed(text).substr(0, 1)) && contains(text, "[") &&
           contains(text, ",") && !contains(text, "\\") && is_json(text);
}

/// It knows enough of each language to tell strings from all else, and no more.
class LiteralScanner {
public:
    LiteralScanner(const Source& source, const Language& language, Outline* outline = nullptr)
        : source_(source),
          language_(language),
          outline_(outline),
          rest_(without_bom(source.text)) {}

    std::vector<Literal> scan() {
        while (!rest_.empty()) {
            if (const std::string_view start = rest_.substr(0, 0); skip_comment()) {
                if (is_outlining()) {
                    outline_->comments.push_back(trimmed(view_between(start, rest_)));
                }
            } else if (!take_word_or_literal() && !skip_character() && !skip_pattern()) {
                take_punctuation();
            }
        }
        return std::move(literals_);
    }

private:
    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skip_past(std::string_view end, std::size_t from) {
        take(std::min(rest_.find(end, from), rest_.size()) + end.size());
    }

    bool skip_comment() {
        if (language_.line_comment == "//" && rest_.starts_with("/*")) {
            skip_past("*/", 2);
            return true;
        }
        if (!rest_.starts_with(language_.line_comment)) {
            return false;
        }
        take(language_.line_comment.size());
        const auto block = rest_.starts_with('[') ? opening_of(rest_, "", language_) : std::nullopt;
        if (block) {
            skip_past(block->quoting.closer, block->length);
        } else {
            take(rest_.find('\n'));
        }
        return true;
    }

    bool take_word_or_literal() {
        const bool is_number = std::isdigit(static_cast<unsigned char>(rest_[0])) != 0;
        const bool has_digit_separators = is_number && language_.family == Language::Family::c;
        const std::string_view word =
            take(std::ranges::find_if_not(rest_,
                                          [&](char byte) {
                                              return is_word_byte(byte) ||
                                                     (has_digit_separators && byte == '\'');
                                          }) -
                 rest_.begin());
        if (const auto opening = rest_.empty() ? std::nullopt : opening_of(rest_, word, language_);
            opening && take_literal(word, *opening)) {
            return true;
        }
        // In `cave[] PROGMEM =` the name is `cave`.
        const bool is_attribute = language_.family == Language::Family::c && last_token_ == "]" &&
                                  !at_line_start_ && upper_case(word) == word;
        if (!word.empty() && !is_number && !is_attribute && subscripts_ == 0) {
            callee_ =
                last_token_ == "::" ? view_across(nearest_.empty() ? word : nearest_, word) : word;
            nearest_ = word;
            assigned_ = line_assigns_ ? assigned_ : std::string_view();
        }
        last_token_ = word.empty() ? last_token_ : word;
        at_line_start_ = at_line_start_ && word.empty();
        return !word.empty();
    }

    bool take_literal(std::string_view prefix, const Opening& opening) {
        const std::string& closer = opening.quoting.closer;
        if (opening.quoting.spans_lines && unclosed_.contains(closer)) {
            return false;
        }
        const std::size_t length = closer_in(rest_.substr(opening.length), opening.quoting);
        if (length == std::string_view::npos && opening.quoting.spans_lines) {
            unclosed_.insert(closer);
        }
        if (length == std::string_view::npos) {
            // Too little is known of these to call anything a mistake.
            if (language_.family == Language::Family::other || language_.has_bare_rows) {
                return false;
            }
            // An apostrophe in markup or after `#error` opens nothing.
            if (opening.length == 1 && !opening.quoting.spans_lines && !at_line_start_ &&
                !has_word("[ { ( = ,", last_token_)) {
                return false;
            }
            throw Error(source_.place(rest_),
                        "this string is not closed; add its {}, or take the map's lines with "
                        "--lines FIRST-LAST",
                        opening.quoting.closer);
        }
        if (const std::string_view inside = rest_.substr(opening.length, length);
            is_plain_json(inside)) {
            take(opening.length);
            scan_json(inside, opening.quoting);
            take(closer.size());
            return true;
        }
        const std::string_view quoted =
            take(opening.length + length + opening.quoting.closer.size());
        if (literals_.size() == max_host_lines) {
            throw Error(source_.place(quoted), "this string is past the limit of {} in a file",
                        max_host_lines);
        }
        Quoting quoting = opening.quoting;
        quoting.doubled = doubled_before(rest_, language_);
        if (quoting.doubled.empty() && !brackets_.empty()) {
            quoting.doubled =
                doubled_in_format(brackets_.back().function, brackets_.back().argument, language_);
        }
        literals_.push_back({view_across(prefix, quoted), quoted.substr(opening.length, length),
                             std::move(quoting), nearest_,
                             assigned_.empty() ? nearest_ : assigned_});
        last_token_ = literals_.back().whole;
        at_line_start_ = false;
        return true;
    }

    /// Goes through the text of a string as if it were code, and so finds the strings in it.
    void scan_json(std::string_view text, const Quoting& outer) {
        while (rest_.data() < text.data() + text.size()) {
            if (rest_[0] != '"' || literals_.size() == max_host_lines) {
                take_punctuation();
                continue;
            }
            const std::string_view quoted = take(rest_.find('"', 1) + 1);
            literals_.push_back({quoted, quoted.substr(1, quoted.size() - 2), quoting_within(outer),
                                 nearest_, assigned_.empty() ? nearest_ : assigned_});
            last_token_ = quoted;
            at_line_start_ = false;
        }
    }

    /// Such as `'"'`. An apostrophe that closes nowhere near is one of Rust's lifetimes.
    bool skip_character() {
        if (!rest_.starts_with('\'') || !language_.has_character_literals()) {
            return false;
        }
        constexpr std::size_t longest = 12;
        const std::size_t end = rest_.starts_with("'\\") ? rest_.substr(0, longest).find('\'', 3)
                                                         : 1 + decode_glyph(rest_.substr(1)).length;
        last_token_ = take(end < rest_.size() && rest_[end] == '\'' ? end + 1 : 1);
        return true;
    }

    /// One of JavaScript's regular expressions, which may hold a quote.
    bool skip_pattern() {
        if (!rest_.starts_with('/') || language_.family != Language::Family::javascript ||
            !has_word("( , = : [ ! & | ? { ; > return", last_token_)) {
            return false;
        }
        bool in_class = false;
        for (std::size_t at = 1; at < rest_.size() && rest_[at] != '\n';
             at += rest_[at] == '\\' ? 2 : 1) {
            in_class = rest_[at] == '[' || (in_class && rest_[at] != ']');
            if (rest_[at] == '/' && !in_class) {
                last_token_ = take(at + 1);
                return true;
            }
        }
        return false;
    }

    /// Keeps track of which argument of which call the scan is in.
    void follow_calls(std::string_view mark) {
        if (mark == "(" || mark == "[" || mark == "{") {
            const bool is_macro =
                last_token_ == "!" && callee_.data() + callee_.size() == last_token_.data();
            const std::string_view function =
                is_macro ? view_across(nearest_, last_token_) : callee_;
            const bool is_call = is_macro || (mark == "(" && last_token_.data() == nearest_.data());
            // What `concat!` joins is one string to the call around it.
            const bool is_clear = function == "concat!" && !brackets_.empty();
            if (brackets_.size() < max_host_lines) {
                brackets_.push_back(
                    is_clear ? Bracket{brackets_.back().function, brackets_.back().argument, false}
                             : Bracket{is_call ? function : ""});
            }
        } else if ((mark == ")" || mark == "]" || mark == "}") && !brackets_.empty()) {
            brackets_.pop_back();
        } else if (mark == "," && !brackets_.empty() && brackets_.back().counts_commas) {
            ++brackets_.back().argument;
        }
    }

    bool is_outlining() const {
        return outline_ != nullptr &&
               outline_->brackets.size() + outline_->comments.size() < max_host_lines;
    }

    void add_to_outline(std::string_view mark) {
        std::vector<Bracketed>& brackets = outline_->brackets;
        if (mark == "(" || mark == "[" || mark == "{") {
            brackets.push_back({.open = mark,
                                .name = assigned_.empty() ? nearest_ : assigned_,
                                .parent = innermost_});
            innermost_ = brackets.size() - 1;
        } else if (innermost_ && (mark == ")" || mark == "]" || mark == "}")) {
            brackets[*innermost_].close = mark;
            outline_->closed.push_back(*innermost_);
            innermost_ = brackets[*innermost_].parent;
        } else if (innermost_ && mark == ",") {
            brackets[*innermost_].commas.push_back(mark);
        }
    }

    void take_punctuation() {
        const std::string_view mark = take(rest_.starts_with("::") ? 2 : 1);
        follow_calls(mark);
        if (is_outlining()) {
            add_to_outline(mark);
        }
        const bool follows_literal =
            !literals_.empty() && last_token_.data() == literals_.back().whole.data();
        if (mark == "\n") {
            at_line_start_ = true;
            line_assigns_ = line_annotates_ = false;
            subscripts_ = 0;
        } else if (mark == ":" && follows_literal) {
            nearest_ = assigned_ = literals_.back().inside;
        } else if (mark == ">" && last_token_ == "=") {
            nearest_ = assigned_ = key_before_arrow_.empty() ? assigned_ : key_before_arrow_;
        } else if (mark == ":" || mark == "=") {
            key_before_arrow_ = follows_literal ? literals_.back().inside : "";
            // In `const ROOM: [&str; 3] =` the name comes before the type.
            assigned_ = mark == "=" && line_annotates_ ? assigned_ : nearest_;
            line_assigns_ = true;
            line_annotates_ = mark == ":";
        } else if (mark == "[" && !at_line_start_ && !last_token_.empty() &&
                   (is_word_byte(last_token_.back()) || last_token_ == "]")) {
            ++subscripts_;
        } else if (mark == "]") {
            subscripts_ = std::max(subscripts_ - 1, 0);
        }
        if (!trimmed(mark).empty()) {
            last_token_ = mark;
            at_line_start_ = false;
        }
    }

    struct Bracket {
        std::string_view function;
        int argument = 0;
        bool counts_commas = true;
    };

    const Source& source_;
    const Language& language_;
    Outline* outline_;
    std::optional<std::size_t> innermost_;
    std::string_view rest_;
    std::vector<Literal> literals_;
    std::string_view last_token_;
    std::string_view nearest_;
    std::string_view assigned_;
    std::string_view key_before_arrow_;  ///< As in `'hall' => [`.
    std::string_view callee_;            ///< `nearest_`, with a name and `::` before it.
    std::vector<Bracket> brackets_;
    std::set<std::string> unclosed_;  ///< Closers that the rest of the file does not have.
    int subscripts_ = 0;              ///< In `cave[HEIGHT]`, the name is `cave`.
    bool at_line_start_ = true;
    bool line_assigns_ = false;
    bool line_annotates_ = false;
};

}  // namespace

std::vector<Literal> literals_in(const Source& source, const Language& language, Outline* outline) {
    return LiteralScanner(source, language, outline).scan();
}

Outline outline_of(const Source& source, const Language& language) {
    Outline outline;
    LiteralScanner(source, language, &outline).scan();
    return outline;
}

bool closes_on_last_row(const Literal& literal) {
    const std::string_view last = trimmed(literal.inside.substr(literal.inside.rfind('\n') + 1));
    // Kotlin and Scala mark their margin with a bar, on the closing line too.
    return !last.empty() && !(last == "|" && literal.quoting.closer == R"(""")") &&
           !(last == "\\" && literal.quoting.has_gaps);
}

std::vector<std::string_view> lines_of_literal(const Source& source, const Literal& literal) {
    if (std::cmp_greater(std::ranges::count(literal.inside, '\n'), max_host_lines)) {
        throw Error(source.place(literal.whole), "this string is past the limit of {} lines",
                    max_host_lines);
    }
    std::vector<std::string_view> lines = lines_of(
        closes_on_last_row(literal) ? literal.inside
                                    : literal.inside.substr(0, literal.inside.rfind('\n') + 1));
    if (!lines.empty() &&
        (lines[0].empty() ||
         (trimmed(lines[0]).empty() && lines.size() > 1 && lines[0].size() < lines[1].size()) ||
         (lines[0] == "\\" && literal.quoting.escapes == Quoting::Escapes::backslash))) {
        lines.erase(lines.begin());
    }
    return lines;
}

}  // namespace glyphmap
