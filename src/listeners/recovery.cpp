#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/listeners/commands.hpp"
#include "glyphmap/listeners/question.hpp"

namespace glyphmap {
namespace {

const RecoveryOffer& offer_in(const Invocation& call) {
    return *std::get<std::shared_ptr<const RecoveryOffer>>(call.payload);
}

Message offer_recovery(const GameData& data, const Invocation& call) {
    const RecoveryOffer& offer = offer_in(call);
    std::vector<Invocation> yes;
    for (const auto& [map, level] : offer.levels) {
        yes.push_back({"map", {std::to_string(map + 1)}});
        yes.push_back({.name = "recover-map", .payload = call.payload});
    }
    const Invocation drop{"journal-done", call.arguments};
    yes.push_back(drop);
    const bool several = offer.changes > 1;
    return {
        .update = ClearNotice{},
        .open = asking(
            fmt::format("{} has {} that {} never saved{}. Recover? (n drops {}, Esc decides later)",
                        data.document.title(), counted(std::max(offer.changes, 1), "change"),
                        several ? "were" : "was",
                        offer.is_stale ? ", and the file has changed since" : "",
                        several ? "them" : "it"),
            yes, {drop})};
}

Message recover_map(const GameData& data, const Invocation& call) {
    const RecoveryOffer& offer = offer_in(call);
    Message message{.delta = level_difference(data.level(), offer.levels.at(data.document.current)),
                    .notice = information("recovered; undo takes it back")};
    if (offer.is_stale) {
        message.update = MarkStale{};
        message.notice = {
            "recovered, without what has changed in the file since; :write NAME keeps both, and "
            "undo shows the file's version",
            Notice::Kind::warning};
    }
    return message;
}

Message drop_journal(const GameData& /*data*/, const Invocation& call) {
    return {.effect = DropJournal{call.arguments[0]}};
}

constexpr std::array recovery_table{
    Command{"recovery-found", "FILE", "", offer_recovery, CommandKind::internal},
    Command{"recover-map", "", "", recover_map, CommandKind::internal},
    Command{"journal-done", "FILE", "", drop_journal, CommandKind::internal},
};

}  // namespace

std::span<const Command> recovery_commands() {
    return recovery_table;
}

}  // namespace glyphmap
