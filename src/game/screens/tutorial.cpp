#include "game/screens/tutorial.hpp"

#include "game/world/key_names.hpp"

namespace whipcrack {
namespace {

struct Lesson {
    int x;
    int y;
    std::string_view text;
};

/// For the original's room, whose signs carry no text. A bar starts the second line.
constexpr auto lessons = std::to_array<Lesson>({
    {32, 64, "A SAFE CAVE TO PRACTISE IN.|READ EACH SIGN AS YOU PASS IT."},
    {80, 96, "{JUMP} JUMPS."},
    {176, 96, "JUMP AT A LEDGE TO CATCH HOLD OF IT."},
    {240, 64, "{ATTACK} CRACKS THE WHIP."},
    {384, 96, "WALK OVER GOLD TO POCKET IT."},
    {512, 32, "{UP} AND {ATTACK} OPENS A CHEST."},
    {544, 112, "KEEP {DOWN} HELD TO GET UNDER THINGS."},
    {576, 128, "A LONG DROP COSTS A HEART.|CRAWL OFF AN EDGE TO HANG FROM IT."},
    {640, 96, "{UP} TAKES YOU UP A LADDER."},
    {608, 256, "{DOWN} AND {ATTACK} LIFTS THINGS."},
    {576, 256, "{ATTACK} THROWS WHAT YOU CARRY.|ADD {UP} TO LOB IT, {DOWN} TO SET IT DOWN."},
    {496, 256, "{ITEM} TAKES OUT A ROPE.|{ATTACK} TOSSES IT UP."},
    {432, 176, "AT AN EDGE, {DOWN} AND {ATTACK}|LOWERS THE ROPE INSTEAD."},
    {384, 208, "KEEP {RUN} OR {ATTACK} HELD TO SPRINT."},
    {256, 208, "THAT CRATE HAS BOMBS IN IT."},
    {224, 208, "{ITEM} TAKES OUT A BOMB.|{ATTACK} LIGHTS IT, AND AGAIN THROWS IT."},
    {96, 256, "THAT IS ALL THE HELP YOU GET.|LOOK BEFORE YOU LEAP."},
});

std::string_view text_on(const Play& play, const Entity& sign) {
    const auto is_here = [&](const auto& it) { return it.x == sign.x && it.y == sign.y; };
    for (const Placement& thing : play.content.pack->rooms[static_cast<std::size_t>(Room::Tutorial)].things)
        if (thing.kind == sign.kind && is_here(thing) && !thing.tag.empty()) return thing.tag;
    const auto lesson = std::ranges::find_if(lessons, is_here);
    return lesson != lessons.end() ? lesson->text : "";
}

/// An action's name in braces, such as {JUMP}, stands for its control.
Line with_control_marks(std::string_view text) {
    Line line;
    while (!text.empty()) {
        const std::size_t end = text.starts_with('{') ? text.find('}') : std::string_view::npos;
        const auto found =
            std::ranges::find(action_names, end == std::string_view::npos ? "" : text.substr(1, end - 1));
        const bool is_control = found != action_names.end();
        line.append(is_control ? control_mark(static_cast<Action>(found - action_names.begin())) : text.substr(0, 1));
        text.remove_prefix(is_control ? end + 1 : 1);
    }
    return line;
}

}  // namespace

void read_lesson(Play& play, const Entity& sign) {
    const std::string_view text = text_on(play, sign);
    const std::size_t bar = std::min(text.find('|'), text.size());
    play.say(200, with_control_marks(text.substr(0, bar)),
             with_control_marks(text.substr(std::min(bar + 1, text.size()))));
}

}  // namespace whipcrack
