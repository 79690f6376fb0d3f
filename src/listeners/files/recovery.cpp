#include "glyphmap/listeners/files/recovery.hpp"

#include "listeners/files/doubts.hpp"
#include "listeners/files/maps.hpp"
#include "listeners/prompts/question.hpp"

namespace glyphmap {
namespace {

Message recover_level(const GameData& data, const Level& level, bool is_stale) {
    Message message{.delta = level_difference(data.level(), level),
                    .notice = information("recovered; undo takes it back")};
    if (is_stale) {
        message.update = MarkStale{data.document().identity};
        message.notice = {
            "recovered, without what has changed in the file since; :write NAME keeps both, and "
            "undo shows the file's version",
            Notice::Kind::warning};
    }
    return message;
}

Invocation dropping(const std::filesystem::path& journal) {
    return continuing([journal](const GameData& data) {
        return Message{.effect = DropJournal{data.document().identity, journal}};
    });
}

Message recover_work(const GameData& data, const UnsavedWork& work,
                     const std::filesystem::path& journal) {
    const RecoveredLevels recovered = recovered_levels(work, data.document());
    Script script;
    if (work.with_text) {
        Message message = arriving_at(data, work.with_text->map());
        message.update = ShowDocument{work.with_text};
        message.notice =
            work.is_text_stale
                ? Notice{"recovered; where the file's text has changed too, yours was taken",
                         Notice::Kind::warning}
                : information("recovered; undo takes it back");
        script.calls.push_back(sending(message));
    }
    for (const auto& [map, level] : recovered.levels) {
        script.calls.push_back({"map", {std::to_string(map + 1)}});
        script.calls.push_back(
            continuing([kept = level, is_stale = recovered.is_stale](const GameData& later) {
                return recover_level(later, kept, is_stale);
            }));
    }
    script.calls.push_back(dropping(journal));
    return {.then = script};
}

Message offer_recovery(const GameData& data, const UnsavedWork& work,
                       const std::filesystem::path& journal) {
    const Doubts doubts{
        work.with_text ? work.with_text : std::make_shared<const Document>(data.document()),
        work.matches, work.labels, [=](const GameData& later, const MapMatches& matches) {
            UnsavedWork placed = work;
            placed.matches = matches;
            return recover_work(later, placed, journal);
        }};
    const bool is_in_doubt = !std::ranges::all_of(
        work.matches, [](const MapMatch& match) { return match.sure.has_value(); });
    const bool several = work.changes > 1;
    return {
        .update = ClearNotice{},
        .open = asking(
            fmt::format("{} has {} that {} never saved{}. Recover? (n drops {}, Esc decides later)",
                        data.document().title(), counted(std::max(work.changes, 1), "change"),
                        several ? "were" : "was",
                        is_in_doubt || recovered_levels(work, data.document()).is_stale
                            ? ", and the file has changed since"
                            : "",
                        several ? "them" : "it"),
            {continuing([doubts](const GameData& later) { return ask_about(later, doubts); })},
            {dropping(journal)})};
}

}  // namespace

Invocation offering_recovery(UnsavedWork work, std::filesystem::path journal) {
    return continuing([work = std::move(work), journal = std::move(journal)](const GameData& data) {
        return offer_recovery(data, work, journal);
    });
}

}  // namespace glyphmap
